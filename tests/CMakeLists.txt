add_subdirectory(support)
pegs_tests(rules USES pegs_rules)
if(PEGS_RULES_ONLY)
    return()
endif()

find_package(nlohmann_json REQUIRED)
pegs_sources(player player)
add_library(pegs_test_player STATIC ${player})
target_link_libraries(pegs_test_player PUBLIC pegs_test_support pegs_cli pegs_shell pegs_games)
target_compile_definitions(pegs_test_player PUBLIC PEGS_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/storage")

pegs_tests(base USES pegs_base)
pegs_tests(draw USES pegs_draw)
pegs_tests(sound USES pegs_sound)
pegs_tests(ui USES pegs_ui)
pegs_tests(engine USES pegs_games)
pegs_tests(store USES pegs_test_player pegs_failing_disk)
pegs_tests(table USES pegs_test_player)
pegs_tests(games/snakes LONG USES pegs_test_player pegs_failing_disk)
pegs_tests(games/elimination USES pegs_test_player)
add_library(pegs_toy STATIC games/toy/toy.cpp)
target_include_directories(pegs_toy PUBLIC .)
target_link_libraries(pegs_toy PUBLIC pegs_games)
pegs_program(toy_text_program games/toy_main.cpp)
target_link_libraries(toy_text_program PRIVATE pegs_cli pegs_toy)
pegs_tests(games/contract USES pegs_test_player pegs_toy DEFINES PEGS_TOY_PROGRAM="$<TARGET_FILE:toy_text_program>")
add_dependencies(contract_tests toy_text_program)
pegs_tests(shell LONG USES pegs_test_player)
pegs_tests(monkey LONG USES pegs_test_player)
pegs_tests(cli USES pegs_cli pegs_games DEFINES
    PEGS_TEXT_PROGRAM="$<TARGET_FILE:pegs-and-ladders-cli>"
    PEGS_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/storage"
    PEGS_TRANSCRIPTS="${CMAKE_CURRENT_SOURCE_DIR}/cli/transcripts"
    PEGS_EXPECTED_VERSION="${PROJECT_VERSION}"
)
add_dependencies(cli_tests pegs-and-ladders-cli)
if(WIN32)
    return()
endif()

add_subdirectory(install)
if(PEGS_WINDOW)
    pegs_tests(platform LONG USES pegs_sdl pegs_games DEFINES
        PEGS_ASSETS="${PROJECT_SOURCE_DIR}/assets"
        PEGS_PROGRAM="$<TARGET_FILE:pegs-and-ladders>"
    )
    add_dependencies(platform_tests pegs-and-ladders)
    pegs_tests(languages LONG USES pegs_sdl pegs_test_player DEFINES
        PEGS_LOCALE="${PROJECT_BINARY_DIR}/share/locale"
        PEGS_SANITIZED=$<BOOL:${PEGS_SANITIZE}>
    )
    add_dependencies(languages_tests pegs_catalogues)
    # Unlike the others, its own code takes much of its time. This comes after the option that it inherits.
    pegs_unit_options(languages_tests all $<$<CONFIG:Release>:-O1>)
    # It needs the packages for Windows, so ./run test windows runs it, and ctest does not.
    add_executable(wine_tests EXCLUDE_FROM_ALL wine/packages_test.cpp platform/desktop.cpp platform/running_game.cpp)
    target_link_libraries(wine_tests PRIVATE pegs_test_support pegs_base)
    target_compile_definitions(wine_tests PRIVATE PEGS_PROGRAM="wine" PEGS_PACKAGES="${PROJECT_BINARY_DIR}/packages"
        PEGS_VERSION="${PROJECT_VERSION}" PEGS_TEXT_PROGRAM="$<TARGET_FILE:pegs-and-ladders-cli>")
    set_target_properties(wine_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    add_dependencies(wine_tests pegs-and-ladders-cli)
    add_test(NAME catalogues COMMAND "${PROJECT_SOURCE_DIR}/po/catalogues" check)
endif()
