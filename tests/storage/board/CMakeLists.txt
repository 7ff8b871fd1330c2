target_sources(storage_tests PRIVATE board_file_test.cpp shelf_test.cpp sketch_book_test.cpp)
target_compile_definitions(storage_tests PRIVATE PEGS_BOARD_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
