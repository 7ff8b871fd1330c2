pegs_tests(print
    SOURCES
        print_test.cpp
    USES pegs_print
)
