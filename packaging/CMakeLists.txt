# What is installed beside the programs, their assets and their translations.
set(summary "Snakes and Ladders and Elimination, two dice games")
set(maintainer "Pegs maintainers <maintainers@users.noreply.pegs.example>")
string(TIMESTAMP release_date "%Y-%m-%d" UTC)
string(TIMESTAMP release_time "%a, %d %b %Y 00:00:00 +0000" UTC)

set(programs pegs-and-ladders-cli)
if(PEGS_WINDOW)
    list(APPEND programs pegs-and-ladders)
endif()

set(here "${CMAKE_CURRENT_BINARY_DIR}")
set(made)
set(icon "${PROJECT_SOURCE_DIR}/assets/icon.svg")

# Draws the icon at these sizes, and names the files.
function(pegs_icons variable)
    foreach(size IN LISTS ARGN)
        add_custom_command(OUTPUT icon-${size}.png
            COMMAND "${RSVG_CONVERT}" --width ${size} --height ${size} --output icon-${size}.png "${icon}"
            DEPENDS "${icon}"
            VERBATIM
        )
    endforeach()
    list(TRANSFORM ARGN REPLACE .+ "icon-\\0.png")
    set(${variable} ${ARGN} PARENT_SCOPE)
endfunction()

# What a package has beyond a plain installation is the component "carried": its fonts, some libraries and their
# licences. Packages are made on Debian, which keeps each PACKAGE=NAME's notice.
function(pegs_carry_licences)
    foreach(pair IN LISTS ARGN)
        string(REGEX REPLACE "(.*)=(.*)" "/usr/share/doc/\\1/copyright;RENAME;\\2.txt" notice ${pair})
        install(FILES ${notice} DESTINATION "${CMAKE_INSTALL_DOCDIR}/licences" COMPONENT carried EXCLUDE_FROM_ALL)
    endforeach()
endfunction()
pegs_carry_licences(fonts-comfortaa=comfortaa fonts-inter=inter libcli11-dev=cli11 nlohmann-json3-dev=nlohmann-json)
# Inter's notice refers to this one.
install(FILES /usr/share/common-licenses/Apache-2.0 RENAME apache-2.0.txt
    DESTINATION "${CMAKE_INSTALL_DOCDIR}/licences" COMPONENT carried EXCLUDE_FROM_ALL)

install(FILES ../README.md ../CHANGELOG.md ../CONTRIBUTING.md ../LICENSE TYPE DOC)
if(WIN32)
    # Windows shows the manual as plain text, so its pictures would be dead weight.
    install(DIRECTORY ../docs TYPE DOC PATTERN "*.sh" EXCLUDE PATTERN pictures EXCLUDE)
    include(windows/Windows.cmake)
    return()
endif()
install(DIRECTORY ../docs TYPE DOC PATTERN "*.sh" EXCLUDE)

foreach(program IN LISTS programs)
    install(FILES completion.bash RENAME ${program}
        DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
endforeach()

# The manual pages are written by a program, which a build for another system can run only in an emulator.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
    add_executable(pegs-manual-page manual_page.cpp)
    target_link_libraries(pegs-manual-page PRIVATE pegs_cli pegs_games)
    set_target_properties(pegs-manual-page PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${here}")
    foreach(program IN LISTS programs)
        configure_file(${program}.6.in ${program}.6.in @ONLY)
        add_custom_command(OUTPUT ${program}.6.gz
            COMMAND pegs-manual-page ${program} < ${program}.6.in > ${program}.6
            COMMAND gzip -9nf ${program}.6
            DEPENDS pegs-manual-page "${here}/${program}.6.in"
            VERBATIM
        )
        list(APPEND made ${program}.6.gz)
        install(FILES "${here}/${program}.6.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
    endforeach()
endif()

configure_file(changelog.in changelog @ONLY)
add_custom_command(OUTPUT changelog.gz COMMAND gzip -9nfk changelog DEPENDS "${here}/changelog" VERBATIM)
list(APPEND made changelog.gz)
install(FILES "${here}/changelog.gz" TYPE DOC)
install(FILES ../LICENSE RENAME copyright TYPE DOC)

if(PEGS_WINDOW)
    set(app_id local.pegs_and_ladders.PegsAndLadders)
    configure_file(metainfo.xml.in ${app_id}.metainfo.xml @ONLY)
    install(FILES "${here}/${app_id}.metainfo.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
    install(FILES pegs-and-ladders.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")

    set(icons "${CMAKE_INSTALL_DATADIR}/icons/hicolor")
    install(FILES "${icon}" RENAME pegs-and-ladders.svg DESTINATION "${icons}/scalable/apps")
    # Most desktops need only the SVG, so a build can do without this program.
    find_program(RSVG_CONVERT rsvg-convert)
    if(RSVG_CONVERT)
        foreach(size 32 48 64 128 256)
            pegs_icons(picture ${size})
            list(APPEND made ${picture})
            install(FILES "${here}/${picture}" RENAME pegs-and-ladders.png
                DESTINATION "${icons}/${size}x${size}/apps")
        endforeach()
    endif()

    include(Packages.cmake)
endif()

add_custom_target(pegs_packaging ALL DEPENDS ${made})
