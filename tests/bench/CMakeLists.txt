# One file to a subject. Each declares its rows with compare(), of comparison.hpp.
add_executable(pegs_bench
    comparison.cpp
    duel_bench.cpp
    generator_bench.cpp
    history_bench.cpp
    long_match_bench.cpp
    main.cpp
    odds_bench.cpp
    plain_odds.cpp
    puzzle_bench.cpp
    report_bench.cpp
    results_table.cpp
    workshop_bench.cpp
    ../support/temp_dir.cpp
)
target_include_directories(pegs_bench PRIVATE . ..)
target_link_libraries(pegs_bench PRIVATE pegs_shell pegs_games benchmark::benchmark)

if(PEGS_WINDOW)
    add_subdirectory(footprint)
endif()
