cmake_minimum_required(VERSION 3.22)
project(pegs-and-ladders VERSION 0.1.0 LANGUAGES CXX)

option(PEGS_WINDOW "Build the game's window, which needs SDL2" ON)
option(PEGS_WERROR "Treat warnings as errors" OFF)
option(PEGS_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(PEGS_FUZZ "Build the fuzzers, with the sanitizers; needs clang" OFF)
option(PEGS_BENCH "Build the benchmarks; needs Google Benchmark" OFF)
option(BUILD_TESTING "Build the tests" ON)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(GNUInstallDirs)
include(CompilerSettings)
include(Rooms)

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

add_subdirectory(src)

# Beside the tests, the fuzzers and benchmarks are declared but not built, so that clang-tidy sees them.
if(PEGS_FUZZ)
    add_subdirectory(tests/fuzz)
elseif(BUILD_TESTING)
    add_subdirectory(tests/fuzz EXCLUDE_FROM_ALL)
endif()

if(PEGS_BENCH)
    find_package(benchmark REQUIRED)
    add_subdirectory(tests/bench)
elseif(BUILD_TESTING)
    find_package(benchmark QUIET)
    if(benchmark_FOUND)
        add_subdirectory(tests/bench EXCLUDE_FROM_ALL)
    endif()
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
