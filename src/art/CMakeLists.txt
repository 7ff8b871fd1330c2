pegs_room(art
    SOURCES
        colour.cpp
        drawing.cpp
        materials.cpp
        paint.cpp
        path.cpp
        svg.cpp
        transform.cpp
    USES pegs_rules
)
add_subdirectory(board)
