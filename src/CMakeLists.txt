# Each room includes only rooms above it. docs/architecture.md says what they are for.
pegs_room(rules)
if(PEGS_RULES_ONLY)
    return()
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
pkg_check_modules(DRAW REQUIRED IMPORTED_TARGET cairo-pdf cairo-ft freetype2 fribidi harfbuzz)
pkg_check_modules(POSIX REQUIRED IMPORTED_TARGET fontconfig)
include(Fonts)

# These change their libraries' names from one release of a system to the next. Built in, they let a package
# run on later systems too.
list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES .a)
pkg_check_modules(ICU REQUIRED IMPORTED_TARGET icu-i18n icu-uc)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
list(POP_FRONT CMAKE_FIND_LIBRARY_SUFFIXES)

# base/ declares what it needs of the system, and a platform defines it.
pegs_room(base fmt::fmt nlohmann_json::nlohmann_json PkgConfig::UTF8PROC pegs_posix)
pegs_room(platform/posix pegs_base Threads::Threads PkgConfig::POSIX PkgConfig::ICU)
foreach(font PEGS_FONT_DISPLAY PEGS_FONT_BODY PEGS_FONT_BODY_BOLD PEGS_CARRIED_FONTS)
    target_compile_definitions(pegs_posix PRIVATE ${font}="${${font}}")
endforeach()
pegs_room(draw pegs_base PkgConfig::DRAW)
pegs_room(sound)
pegs_room(ui pegs_draw)
pegs_room(engine pegs_base pegs_rules)
pegs_room(store pegs_engine)
pegs_room(table pegs_store pegs_ui pegs_sound)
pegs_room(console pegs_store CLI11::CLI11)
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

# Optimising CLI11 doubles its compile time and gains nothing.
set_source_files_properties(console/command_line.cpp PROPERTIES
    COMPILE_DEFINITIONS PEGS_VERSION="${PROJECT_VERSION}"
    COMPILE_OPTIONS -O0
)
add_executable(pegs-and-ladders-cli text_main.cpp)
target_link_libraries(pegs-and-ladders-cli PRIVATE pegs_cli pegs_games)
install(TARGETS pegs-and-ladders-cli)

if(PEGS_WINDOW)
    include(Window)
endif()
