target_sources(storage_tests PRIVATE
    history_test.cpp
    statistics_test.cpp
)
target_compile_definitions(storage_tests PRIVATE PEGS_HISTORY_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
