# One file to a subject. Each declares its rows with compare(), of comparison.hpp.
add_executable(pegs_bench
    comparison.cpp
    main.cpp
    odds_bench.cpp
    plain_odds.cpp
    results_table.cpp
)
target_include_directories(pegs_bench PRIVATE . ..)
target_link_libraries(pegs_bench PRIVATE pegs_odds benchmark::benchmark fmt::fmt)
