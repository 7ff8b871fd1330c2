# A folder named posix or windows is built only for that kind of system.
if(WIN32)
    set(PEGS_SYSTEM windows)
    set(PEGS_OTHER_SYSTEM posix)
else()
    set(PEGS_SYSTEM posix)
    set(PEGS_OTHER_SYSTEM windows)
endif()

# The sources under a folder. Where files are joined to build faster they are one unit, named "all". Windows' headers
# take many common names, so its folders are units of their own.
function(pegs_sources variable folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${folder}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "/${PEGS_OTHER_SYSTEM}/")
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP all)
    pegs_unit(windows "(^|/)windows/" ${sources})
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# Moves those of the sources that match a pattern to a unit of their own.
function(pegs_unit name pattern)
    set(sources ${ARGN})
    list(FILTER sources INCLUDE REGEX "${pattern}")
    set_property(SOURCE ${sources} PROPERTY UNITY_GROUP ${name})
endfunction()

# Options for one unit of a target. On a source, they would stop the joining.
function(pegs_unit_options target name)
    set_property(SOURCE "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${name}_cxx.cxx"
        APPEND PROPERTY COMPILE_OPTIONS ${ARGN})
endfunction()

# A room is one folder of src/, built as the library pegs_<its last name>.
function(pegs_room folder)
    get_filename_component(name "${folder}" NAME)
    pegs_sources(sources ${folder})
    add_library(pegs_${name} STATIC ${sources})
    set_target_properties(pegs_${name} PROPERTIES UNITY_BUILD_MODE GROUP)
    target_include_directories(pegs_${name} PUBLIC "${PROJECT_SOURCE_DIR}/src" "${PROJECT_BINARY_DIR}/generated")
    target_link_libraries(pegs_${name} PUBLIC ${ARGN})

    # The time goes on sums and pixels. The rest is better small, and then builds in two thirds of the time.
    if(folder MATCHES "^(games/|(store|table|console|shell|cli)$)")
        pegs_unit_options(pegs_${name} all ${PEGS_SMALL})
        pegs_unit(fast "^games/.*/(art|lab|odds)/" ${sources})
    endif()
endfunction()

# An executable, which on Windows has the game's icon, version and manifest.
function(pegs_program name)
    add_executable(${name} ${ARGN})
    if(WIN32)
        set(resources "${CMAKE_CURRENT_BINARY_DIR}/${name}.rc")
        set(folder "${PROJECT_SOURCE_DIR}/packaging/windows")
        configure_file("${folder}/program.rc.in" "${resources}" @ONLY)
        set_source_files_properties("${resources}" PROPERTIES OBJECT_DEPENDS "${folder}/program.manifest")
        target_sources(${name} PRIVATE "${resources}")
        add_dependencies(${name} pegs_icon)
    endif()
endfunction()

# The tests in a folder are one program, <name>_tests. The LONG ones start first, so that no core ends up idle.
function(pegs_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 tests "LONG" "" "USES;DEFINES")
    get_filename_component(name "${folder}" NAME)
    pegs_sources(sources ${folder})
    pegs_program(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE pegs_test_support ${tests_USES})
    target_compile_definitions(${name}_tests PRIVATE ${tests_DEFINES})
    set_target_properties(${name}_tests PROPERTIES
        UNITY_BUILD_MODE GROUP RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    add_test(NAME ${name} COMMAND ${name}_tests)
    set_tests_properties(${name} PROPERTIES TIMEOUT 1200)
    if(tests_LONG)
        set_tests_properties(${name} PROPERTIES COST 100)
    endif()
endfunction()
