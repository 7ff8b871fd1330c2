target_sources(pegs_scenes PRIVATE
    dropped_boards.cpp
    open_games.cpp
    settings_in_force.cpp
)
