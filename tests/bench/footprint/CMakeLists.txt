find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(XTEST IMPORTED_TARGET x11 xtst)
if(NOT XTEST_FOUND)
    return()
endif()

add_library(pegs_frame_timer MODULE frame_timer.cpp)
target_link_libraries(pegs_frame_timer PRIVATE ${CMAKE_DL_LIBS})

add_executable(pegs_footprint
    main.cpp
    measures.cpp
    player.cpp
    x_server.cpp
    ../../support/posix/process.cpp
    ../../support/posix/system.cpp
    ../../support/temp_dir.cpp
)
target_include_directories(pegs_footprint PRIVATE ../..)
target_link_libraries(pegs_footprint PRIVATE PkgConfig::XTEST fmt::fmt nlohmann_json::nlohmann_json)
target_compile_definitions(pegs_footprint PRIVATE
    PEGS_PROGRAM="$<TARGET_FILE:pegs-and-ladders>"
    PEGS_FRAME_TIMER="$<TARGET_FILE:pegs_frame_timer>"
)
add_dependencies(pegs_footprint pegs-and-ladders pegs_frame_timer)
