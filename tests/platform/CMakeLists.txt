find_package(nlohmann_json REQUIRED)

pegs_tests(platform LONG
    SOURCES audio_test.cpp desktop.cpp devices_test.cpp kill_test.cpp painting_test.cpp replay_window_test.cpp running_game.cpp scripts_test.cpp window_test.cpp workshop_window_test.cpp
    USES pegs_platform pegs_storage nlohmann_json::nlohmann_json
)
target_compile_definitions(platform_tests PRIVATE
    PEGS_ASSETS="${PROJECT_SOURCE_DIR}/assets"
    PEGS_PROGRAM="$<TARGET_FILE:pegs-and-ladders>"
)
add_dependencies(platform_tests pegs-and-ladders)
