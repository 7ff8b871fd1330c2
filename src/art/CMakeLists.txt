pegs_room(art
    SOURCES
        celebration.cpp
        colour.cpp
        dice.cpp
        drawing.cpp
        illustrations.cpp
        materials.cpp
        outline.cpp
        paint.cpp
        path.cpp
        pegs.cpp
        svg.cpp
        tokens.cpp
        transform.cpp
    USES pegs_rules
)
add_subdirectory(board)
