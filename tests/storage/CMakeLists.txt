pegs_tests(storage
    SOURCES
        files_test.cpp
    USES pegs_storage
)
add_subdirectory(board)
