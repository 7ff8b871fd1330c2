target_sources(storage_tests PRIVATE damaged_save_test.cpp save_file_test.cpp)
target_compile_definitions(storage_tests PRIVATE PEGS_SAVE_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
