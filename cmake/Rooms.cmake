# A room is one folder of src/, built as the library pegs_<name>.
function(pegs_room name)
    cmake_parse_arguments(PARSE_ARGV 1 room "" "" "SOURCES;USES;PRIVATE")
    add_library(pegs_${name} STATIC ${room_SOURCES})
    target_include_directories(pegs_${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(pegs_${name} PUBLIC ${room_USES} PRIVATE ${room_PRIVATE})
endfunction()

# A room's tests are one program, <name>_tests.
function(pegs_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "SOURCES;USES")
    add_executable(${name}_tests ${tests_SOURCES})
    target_link_libraries(${name}_tests PRIVATE pegs_test_support ${tests_USES})
    set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    add_test(NAME ${name} COMMAND ${name}_tests)
    set_tests_properties(${name} PROPERTIES TIMEOUT 1200)
endfunction()
