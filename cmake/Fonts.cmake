# Sets a cache variable to the system's copy of a font, wherever its package puts it.
function(pegs_find_font variable name package)
    find_file(${variable}
        NAMES ${name}.otf ${name}.ttf
        PATHS /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/.local/share/fonts" "$ENV{HOME}/Library/Fonts"
            "$ENV{WINDIR}/Fonts" "$ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts"
        PATH_SUFFIXES
            opentype/inter truetype/inter inter rsms-inter-fonts
            truetype/comfortaa opentype/comfortaa comfortaa aajohan-comfortaa-fonts OTF TTF
        DOC "The file of the font ${name}"
        NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
    )
    if(NOT ${variable})
        message(FATAL_ERROR "The font ${name} is missing: install ${package}, or set ${variable} to its file.")
    endif()
endfunction()

pegs_find_font(PEGS_FONT_DISPLAY Comfortaa-Bold fonts-comfortaa)
pegs_find_font(PEGS_FONT_BODY Inter-Medium fonts-inter)
pegs_find_font(PEGS_FONT_BODY_BOLD Inter-SemiBold fonts-inter)

# Where a package keeps its copies, and the way there from its programs.
file(RELATIVE_PATH PEGS_CARRIED_FONTS
    "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/pegs-and-ladders/fonts")
install(FILES "${PEGS_FONT_DISPLAY}" "${PEGS_FONT_BODY}" "${PEGS_FONT_BODY_BOLD}"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/pegs-and-ladders/fonts" COMPONENT carried EXCLUDE_FROM_ALL)
