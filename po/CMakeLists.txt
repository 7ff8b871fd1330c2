# Each CODE.po here is one language. The program looks for them beside its assets.
find_program(MSGFMT msgfmt REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS "*.po")
set(catalogues)
foreach(source IN LISTS sources)
    get_filename_component(code "${source}" NAME_WE)
    set(folder "locale/${code}/LC_MESSAGES")
    set(catalogue "${PROJECT_BINARY_DIR}/share/${folder}/pegs-and-ladders.mo")
    add_custom_command(OUTPUT "${catalogue}"
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${PROJECT_BINARY_DIR}/share/${folder}"
        COMMAND "${MSGFMT}" --no-hash --output-file "${catalogue}" "${source}"
        DEPENDS "${source}"
        VERBATIM
    )
    list(APPEND catalogues "${catalogue}")
    install(FILES "${catalogue}" DESTINATION "${CMAKE_INSTALL_DATADIR}/${folder}")
endforeach()

add_custom_target(pegs_catalogues ALL DEPENDS ${catalogues})
if(TARGET pegs-and-ladders)
    add_dependencies(pegs-and-ladders pegs_catalogues)
endif()
