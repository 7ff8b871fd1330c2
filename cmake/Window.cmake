# The SDL platform, its assets, and the program that opens the window.
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_ttf>=2.0.18)
# Only its reader of SVG is used. The shared library would load those of ten other formats at every start.
pkg_check_modules(SDL_IMAGE REQUIRED SDL2_image)
find_library(PEGS_SDL_IMAGE NAMES ${CMAKE_STATIC_LIBRARY_PREFIX}SDL2_image${CMAKE_STATIC_LIBRARY_SUFFIX} SDL2_image
    HINTS ${SDL_IMAGE_LIBRARY_DIRS} REQUIRED)
pkg_check_modules(X11 QUIET IMPORTED_TARGET x11)

# The program finds its assets from its own place, so that an installed tree can be moved.
set(assets "${PROJECT_SOURCE_DIR}/assets")
set(installed_assets "${CMAKE_INSTALL_DATADIR}/pegs-and-ladders")
file(RELATIVE_PATH PEGS_INSTALLED_ASSETS
    "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/pegs-and-ladders")
file(GLOB_RECURSE asset_names CONFIGURE_DEPENDS RELATIVE "${assets}" "${assets}/*.svg")
list(JOIN asset_names "\", \"" PEGS_ASSET_NAMES)
configure_file(platform/sdl/configured.hpp.in "${PROJECT_BINARY_DIR}/generated/platform/sdl/configured.hpp" @ONLY)
foreach(name IN LISTS asset_names)
    configure_file("${assets}/${name}" "${PROJECT_BINARY_DIR}/share/pegs-and-ladders/${name}" COPYONLY)
endforeach()

pegs_room(platform/sdl pegs_ui pegs_sound "${PEGS_SDL_IMAGE}" PkgConfig::SDL $<TARGET_NAME_IF_EXISTS:PkgConfig::X11>)
target_include_directories(pegs_sdl SYSTEM PUBLIC ${SDL_IMAGE_INCLUDE_DIRS})
target_compile_definitions(pegs_sdl PUBLIC SDL_MAIN_HANDLED)
if(WIN32)
    target_link_libraries(pegs_sdl PRIVATE sapi)
endif()

pegs_program(pegs-and-ladders WIN32 main.cpp)
target_link_libraries(pegs-and-ladders PRIVATE pegs_cli pegs_sdl pegs_shell pegs_games)

install(TARGETS pegs-and-ladders)
install(DIRECTORY "${assets}/" DESTINATION "${installed_assets}" FILES_MATCHING PATTERN "*.svg")
