set(CPACK_GENERATOR DEB TGZ)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "${maintainer}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "${summary}")
set(CPACK_PACKAGE_DESCRIPTION "\
Pegs & Ladders looks like a good wooden set, and a child who cannot read
starts a game with one click. It has house rules, computer players, exact
odds and a workshop in which to design and print boards. A second program
plays and analyses both games as text.")
set(CPACK_PACKAGE_FILE_NAME "${PROJECT_NAME}-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The section "games" would put the programs in /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Fonts for names in other scripts and for emoji, a title bar on those Wayland desktops that draw none, and the voice.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "fonts-dejavu-core, fonts-noto-color-emoji, fonts-wqy-microhei, libdecor-0-plugin-1-cairo | libdecor-0-plugin-1, \
speech-dispatcher")

# A later system has another fmt. Debian has no static one, and its headers alone make the build much slower.
find_package(fmt REQUIRED)
get_target_property(fmt_type fmt::fmt TYPE)
if(fmt_type STREQUAL SHARED_LIBRARY)
    install(IMPORTED_RUNTIME_ARTIFACTS fmt::fmt
        LIBRARY DESTINATION lib/${PROJECT_NAME} COMPONENT carried EXCLUDE_FROM_ALL)
    # The build uses this path too. Otherwise CMake keeps room for it with empty ones, which mean the working folder.
    set_target_properties(pegs-and-ladders pegs-and-ladders-cli PROPERTIES
        INSTALL_RPATH "$ORIGIN/../lib/${PROJECT_NAME}" INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
endif()

pegs_carry_licences(libfmt-dev=fmt libicu-dev=icu libminizip-dev=minizip libutf8proc-dev=utf8proc
    libqrcodegen-dev=qrcodegen libsdl2-image-dev=sdl2-image)
set(CPACK_INSTALL_CMAKE_PROJECTS
    "${PROJECT_BINARY_DIR}" ${PROJECT_NAME} ALL /
    "${PROJECT_BINARY_DIR}" ${PROJECT_NAME} carried /)
include(CPack)
