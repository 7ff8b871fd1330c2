find_package(PkgConfig REQUIRED)
pkg_check_modules(SCRIPTS REQUIRED IMPORTED_TARGET fontconfig fribidi harfbuzz)
include(Fonts)
configure_file(font_files.hpp.in generated/lettering/font_files.hpp @ONLY)

pegs_room(lettering
    SOURCES
        font_finder.cpp
        text_runs.cpp
    USES PkgConfig::SCRIPTS
    PRIVATE pegs_ui
)
target_include_directories(pegs_lettering PUBLIC "${CMAKE_CURRENT_BINARY_DIR}/generated")
