# Each room includes only rooms above it. docs/architecture.md says what they are for.
pegs_room(rules)
if(PEGS_RULES_ONLY)
    return()
endif()

# Each of these has the rooms that meet a system's libraries: base, draw and a platform.
include(Fonts)
if(EMSCRIPTEN)
    include(Web)
else()
    include(Desktop)
endif()
pegs_room(sound)
pegs_room(ui pegs_draw)
pegs_room(engine pegs_base pegs_rules)
pegs_room(store pegs_engine)
pegs_room(table pegs_store pegs_ui pegs_sound)
pegs_room(console pegs_store pegs_draw)
pegs_room(shell pegs_table)
pegs_room(cli pegs_console)

# Every folder of games/ is built. games/all.hpp lists those that are played.
add_library(pegs_games INTERFACE)
file(GLOB games CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/games" games/*)
list(FILTER games EXCLUDE REGEX "\\.")
foreach(game IN LISTS games)
    pegs_room(games/${game} pegs_table pegs_console)
    target_link_libraries(pegs_games INTERFACE pegs_${game})
endforeach()

if(EMSCRIPTEN)
    pegs_web_core(web_main.cpp pegs_cli pegs_shell pegs_games)
    return()
endif()

find_package(CLI11 REQUIRED)
target_link_libraries(pegs_console PUBLIC CLI11::CLI11)
# Optimising CLI11 doubles its compile time and gains nothing.
set_source_files_properties(console/command_line.cpp PROPERTIES
    COMPILE_DEFINITIONS PEGS_VERSION="${PROJECT_VERSION}"
    COMPILE_OPTIONS ${PEGS_UNOPTIMISED}
)
pegs_program(pegs-and-ladders-cli text_main.cpp)
target_link_libraries(pegs-and-ladders-cli PRIVATE pegs_cli pegs_games)
install(TARGETS pegs-and-ladders-cli)

if(PEGS_WINDOW)
    include(Window)
endif()
