target_sources(storage_tests PRIVATE damaged_save_test.cpp failing_disk.cpp save_file_test.cpp kept_games_test.cpp saver_test.cpp)
target_link_options(storage_tests PRIVATE LINKER:--wrap=write,--wrap=fsync,--wrap=rename)
target_compile_definitions(storage_tests PRIVATE PEGS_SAVE_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
