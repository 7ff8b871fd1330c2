find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(DRAW REQUIRED IMPORTED_TARGET cairo-pdf cairo-ft freetype2 fribidi harfbuzz)
pkg_check_modules(POSIX REQUIRED IMPORTED_TARGET fontconfig zlib)

# These change their libraries' names from one release of a system to the next. Built in, they let a package
# run on later systems too.
list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES .a)
pkg_check_modules(ICU REQUIRED IMPORTED_TARGET icu-i18n icu-uc)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(QR REQUIRED IMPORTED_TARGET qrcodegen)
pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET minizip)
list(POP_FRONT CMAKE_FIND_LIBRARY_SUFFIXES)

# base/ declares what it needs of the system, and a platform defines it.
pegs_room(base fmt::fmt nlohmann_json::nlohmann_json PkgConfig::UTF8PROC pegs_posix)
pegs_room(platform/posix pegs_base Threads::Threads PkgConfig::ZIP PkgConfig::POSIX PkgConfig::ICU)
foreach(font PEGS_FONT_DISPLAY PEGS_FONT_BODY PEGS_FONT_BODY_BOLD PEGS_CARRIED_FONTS)
    target_compile_definitions(pegs_posix PRIVATE ${font}="${${font}}")
endforeach()
pegs_room(draw pegs_base PkgConfig::DRAW PkgConfig::QR)
