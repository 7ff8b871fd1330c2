# The programs' icon, and what a package carries beside them.
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
pegs_icons(pictures 16 24 32 48 64 256)
list(POP_BACK pictures largest)
add_custom_command(OUTPUT icon.ico COMMAND "${ICOTOOL}" --create --output icon.ico ${pictures} --raw ${largest}
    DEPENDS ${pictures} ${largest} VERBATIM)
add_custom_target(pegs_icon DEPENDS icon.ico)

if(CMAKE_FIND_ROOT_PATH)
    # Beside the programs in the build too, so that they run from there.
    file(GLOB libraries "${CMAKE_FIND_ROOT_PATH}/bin/*.dll")
    foreach(folder bin tests/bin)
        file(COPY ${libraries} DESTINATION "${PROJECT_BINARY_DIR}/${folder}")
    endforeach()
    install(FILES ${libraries} TYPE BIN COMPONENT carried EXCLUDE_FROM_ALL)
    install(DIRECTORY "${CMAKE_FIND_ROOT_PATH}/share/licences" TYPE DOC COMPONENT carried EXCLUDE_FROM_ALL)
endif()
pegs_carry_licences(libz-mingw-w64=zlib mingw-w64-common=mingw-w64 gcc-mingw-w64-base=gcc nsis-common=nsis)

set(PEGS_PACKAGES "${PROJECT_BINARY_DIR}/packages" CACHE PATH "Where the target pegs_packages puts them")
add_custom_target(pegs_packages
    COMMAND "${CMAKE_COMMAND}" "-DBUILD=${PROJECT_BINARY_DIR}" -DVERSION=${PROJECT_VERSION} "-DPACKAGES=${PEGS_PACKAGES}"
        -P "${CMAKE_CURRENT_LIST_DIR}/package.cmake"
    DEPENDS ${programs}
    VERBATIM
)
