find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_ttf>=2.0.18 SDL2_image)
# Only its header is needed here. The library is loaded for the first sound.
pkg_check_modules(SDL_MIXER REQUIRED SDL2_mixer>=2.0.2)

# The program finds its assets from its own place, so that an installed tree can be moved.
set(assets "${PROJECT_SOURCE_DIR}/assets")
set(installed_assets "${CMAKE_INSTALL_DATADIR}/pegs-and-ladders")
file(RELATIVE_PATH PEGS_INSTALLED_ASSETS
    "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/pegs-and-ladders")
file(GLOB_RECURSE asset_names CONFIGURE_DEPENDS RELATIVE "${assets}" "${assets}/*.svg")
list(JOIN asset_names "\", \"" PEGS_ASSET_NAMES)
configure_file(configured.hpp.in generated/platform/configured.hpp @ONLY)
foreach(name IN LISTS asset_names)
    configure_file("${assets}/${name}" "${PROJECT_BINARY_DIR}/share/pegs-and-ladders/${name}" COPYONLY)
endforeach()

pegs_room(platform
    SOURCES
        artwork.cpp
        assets.cpp
        audio.cpp
        audio_device.cpp
        backdrop.cpp
        bitmap.cpp
        controllers.cpp
        damage.cpp
        events.cpp
        fonts.cpp
        memory.cpp
        painter.cpp
        screen.cpp
        sdl_window.cpp
        shapes.cpp
        solid_part.cpp
        sprite_cache.cpp
        svg.cpp
        touch.cpp
        typeface.cpp
        video.cpp
    USES pegs_ui pegs_sound PkgConfig::SDL pegs_lettering
    PRIVATE fmt::fmt
)
target_include_directories(pegs_platform PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
target_include_directories(pegs_platform SYSTEM PRIVATE ${SDL_MIXER_INCLUDE_DIRS})

add_executable(pegs-and-ladders ../main.cpp)
target_link_libraries(pegs-and-ladders PRIVATE pegs_cli pegs_platform pegs_scenes)

install(TARGETS pegs-and-ladders)
install(DIRECTORY "${assets}/" DESTINATION "${installed_assets}" FILES_MATCHING PATTERN "*.svg")
