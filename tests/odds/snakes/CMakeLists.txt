target_sources(odds_tests PRIVATE
    chain_solver_test.cpp
    figures_test.cpp
    generator_test.cpp
    report_test.cpp
    simulator_test.cpp
    win_chances_test.cpp
)
