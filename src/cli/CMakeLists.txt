find_package(CLI11 REQUIRED)

pegs_room(cli
    SOURCES
        board_command.cpp
        command_line.cpp
        elimination_report.cpp
        figures.cpp
        flag_values.cpp
        generate_command.cpp
        json_report.cpp
        keyboard.cpp
        odds_commands.cpp
        play.cpp
        playable.cpp
        print_command.cpp
        progress.cpp
        replay.cpp
playable.cpp
        rule_flags.cpp
        snakes_report.cpp
        table.cpp
        table_flags.cpp
        typed_moves.cpp
        window_flags.cpp
    USES pegs_storage
    PRIVATE pegs_print CLI11::CLI11 nlohmann_json::nlohmann_json
)

# Optimising CLI11 doubles its compile time and gains nothing.
set_source_files_properties(command_line.cpp PROPERTIES
    COMPILE_DEFINITIONS PEGS_VERSION="${PROJECT_VERSION}"
    COMPILE_OPTIONS -O0
)

add_executable(pegs-and-ladders-cli main.cpp)
target_link_libraries(pegs-and-ladders-cli PRIVATE pegs_cli)
install(TARGETS pegs-and-ladders-cli)
