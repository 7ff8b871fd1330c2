target_sources(pegs_odds PRIVATE
    move_table.cpp
)
