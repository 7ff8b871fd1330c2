target_sources(pegs_art PRIVATE
    board_drawing.cpp
    clutter.cpp
    curve.cpp
    jumps_drawing.cpp
    ladder.cpp
    ladder_routing.cpp
    layout.cpp
    plan.cpp
    signposts.cpp
    snake.cpp
    snake_routing.cpp
)
