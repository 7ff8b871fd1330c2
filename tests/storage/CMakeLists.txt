pegs_tests(storage
    SOURCES
        data_folder_test.cpp
        files_test.cpp
    USES pegs_storage
)
target_compile_definitions(storage_tests PRIVATE
    PEGS_SETTINGS_SAMPLE="${CMAKE_CURRENT_SOURCE_DIR}/samples/settings-format-1.json"
)
add_subdirectory(board)
add_subdirectory(history)
add_subdirectory(save)
