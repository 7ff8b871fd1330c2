find_package(Catch2 REQUIRED)

pegs_sources(sources ${PEGS_SYSTEM})
add_library(pegs_test_support STATIC catch_main.cpp temp_dir.cpp ${sources})
target_include_directories(pegs_test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(pegs_test_support PUBLIC PEGS_CATCH_VERSION=${Catch2_VERSION_MAJOR})
target_link_libraries(pegs_test_support PUBLIC Catch2::Catch2)

add_library(pegs_failing_disk OBJECT EXCLUDE_FROM_ALL failing_disk.cpp)
target_link_libraries(pegs_failing_disk PUBLIC pegs_test_support)
if(WIN32)
    set(calls __imp_WriteFile __imp_FlushFileBuffers __imp_SetFileInformationByHandle __imp_DeleteFileW)
else()
    set(calls write fsync rename remove)
endif()
list(TRANSFORM calls PREPEND LINKER:--wrap=)
target_link_options(pegs_failing_disk INTERFACE ${calls})

# Optimising Catch2's runner doubles its compile time and gains nothing, but for sparing MinGW's linker twenty
# seconds on each program.
set_source_files_properties(catch_main.cpp PROPERTIES COMPILE_OPTIONS $<IF:$<BOOL:${MINGW}>,-O1,${PEGS_UNOPTIMISED}>)

# Nor is it worth optimising the tests' own code, as long as the rooms they call are optimised.
target_compile_options(pegs_test_support PUBLIC $<$<AND:$<CONFIG:Release>,$<COMPILE_LANGUAGE:CXX>>:${PEGS_UNOPTIMISED}>)
