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
# dpkg-shlibdeps sees neither the fonts nor SDL2_mixer, which is loaded for the first sound.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-comfortaa, fonts-inter, fonts-dejavu-core, libsdl2-mixer-2.0-0")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-wqy-microhei)
include(CPack)
