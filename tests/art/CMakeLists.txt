pegs_tests(art
    SOURCES
        drawing_test.cpp
        pieces_test.cpp
        raster_test.cpp
    USES pegs_art
)
add_subdirectory(board)
