find_package(PkgConfig REQUIRED)
pkg_check_modules(RASTER REQUIRED IMPORTED_TARGET cairo)

pegs_room(art
    SOURCES
        celebration.cpp
        colour.cpp
        dice.cpp
        drawing.cpp
        illustrations.cpp
        materials.cpp
        outline.cpp
        paint.cpp
        path.cpp
        pegs.cpp
        raster.cpp
        svg.cpp
        tokens.cpp
        transform.cpp
    USES pegs_rules
    PRIVATE PkgConfig::RASTER
)
add_subdirectory(board)
