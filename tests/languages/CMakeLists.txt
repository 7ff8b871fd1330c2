pegs_tests(languages LONG
    SOURCES layout_faults.cpp layout_test.cpp shipped_test.cpp
    USES pegs_platform pegs_test_player
)
target_compile_definitions(languages_tests PRIVATE PEGS_LOCALE="${PROJECT_BINARY_DIR}/share/locale")
add_dependencies(languages_tests pegs_catalogues)

add_test(NAME catalogues COMMAND "${PROJECT_SOURCE_DIR}/po/catalogues" check)
