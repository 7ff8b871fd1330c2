target_sources(pegs_odds PRIVATE
    lone_token.cpp
    move_table.cpp
    removal.cpp
    sweeps.cpp
)
