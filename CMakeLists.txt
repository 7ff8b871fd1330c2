cmake_minimum_required(VERSION 3.22)
project(pegs-and-ladders VERSION 0.1.0 LANGUAGES CXX)

option(PEGS_WINDOW "Build the game's window, which needs SDL2" ON)
option(PEGS_WERROR "Treat warnings as errors" OFF)
option(PEGS_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(PEGS_FUZZ "Build the fuzzers, with the sanitizers; needs clang" OFF)
option(BUILD_TESTING "Build the tests" ON)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(GNUInstallDirs)
include(CompilerSettings)
include(Rooms)

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

add_subdirectory(src)

if(PEGS_FUZZ)
    add_subdirectory(tests/fuzz)
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
