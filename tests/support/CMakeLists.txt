find_package(Catch2 REQUIRED)

add_library(pegs_test_support STATIC catch_main.cpp process.cpp temp_dir.cpp)
target_include_directories(pegs_test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(pegs_test_support PUBLIC PEGS_CATCH_VERSION=${Catch2_VERSION_MAJOR})
target_link_libraries(pegs_test_support PUBLIC Catch2::Catch2)

add_library(pegs_failing_disk OBJECT EXCLUDE_FROM_ALL failing_disk.cpp)
target_link_libraries(pegs_failing_disk PUBLIC pegs_test_support)
target_link_options(pegs_failing_disk INTERFACE LINKER:--wrap=write,--wrap=fsync,--wrap=rename,--wrap=remove)

# Optimising Catch2's runner doubles its compile time and gains nothing.
set_source_files_properties(catch_main.cpp PROPERTIES COMPILE_OPTIONS -O0)

# Nor is it worth optimising the tests' own code, as long as the rooms they call are optimised.
target_compile_options(pegs_test_support PUBLIC $<$<CONFIG:Release>:-O0>)
