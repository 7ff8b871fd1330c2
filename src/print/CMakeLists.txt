find_package(PkgConfig REQUIRED)
pkg_check_modules(CAIRO REQUIRED IMPORTED_TARGET cairo-pdf cairo-ft)

pegs_room(print
    SOURCES
        pdf.cpp
        places.cpp
        printout.cpp
        sheet.cpp
        typesetter.cpp
    USES pegs_art pegs_storage
    PRIVATE pegs_lettering PkgConfig::CAIRO
)
