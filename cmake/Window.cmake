# The SDL platform, its assets, and the program that opens the window.
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_ttf>=2.0.18 SDL2_image x11)
# Only its header is needed here. The library is loaded for the first sound.
pkg_check_modules(SDL_MIXER REQUIRED SDL2_mixer>=2.0.2)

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

pegs_room(platform/sdl pegs_ui pegs_sound PkgConfig::SDL)
target_include_directories(pegs_sdl SYSTEM PRIVATE ${SDL_MIXER_INCLUDE_DIRS})

add_executable(pegs-and-ladders main.cpp)
target_link_libraries(pegs-and-ladders PRIVATE pegs_cli pegs_sdl pegs_shell pegs_games)

install(TARGETS pegs-and-ladders)
install(DIRECTORY "${assets}/" DESTINATION "${installed_assets}" FILES_MATCHING PATTERN "*.svg")
