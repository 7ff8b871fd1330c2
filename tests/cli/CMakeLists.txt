pegs_tests(cli
    SOURCES
        board_command_test.cpp
        generate_command_test.cpp
        house_rules_test.cpp
        odds_commands_test.cpp
        print_command_test.cpp
        replay_test.cpp
        text_program_test.cpp
        window_flags_test.cpp
    USES pegs_cli nlohmann_json::nlohmann_json
)
add_dependencies(cli_tests pegs-and-ladders-cli)
target_compile_definitions(cli_tests PRIVATE
    PEGS_TEXT_PROGRAM="$<TARGET_FILE:pegs-and-ladders-cli>"
    PEGS_RECORDED_GAMES="${PROJECT_SOURCE_DIR}/tests/storage/save/samples"
    PEGS_TRANSCRIPTS="${CMAKE_CURRENT_SOURCE_DIR}/transcripts"
    PEGS_EXPECTED_VERSION="${PROJECT_VERSION}"
)
