# The core as WebAssembly. packaging/web/build.ts makes the page round it.

# Emscripten must not see the system's C library, so it gets a folder with only the two libraries of headers.
set(headers "${PROJECT_BINARY_DIR}/headers")
file(MAKE_DIRECTORY "${headers}")
foreach(header fmt/format.h nlohmann/json.hpp)
    get_filename_component(library "${header}" DIRECTORY)
    find_path(PEGS_${library}_HEADERS "${header}" PATHS /usr/include /usr/local/include /opt/homebrew/include
        NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK "${PEGS_${library}_HEADERS}/${library}" "${headers}/${library}" SYMBOLIC)
endforeach()

# These files need libraries whose work the browser does, or which a page has no use for.
set_source_files_properties(base/unicode.cpp draw/cairo.cpp draw/qr.cpp draw/typesetter.cpp console/command_line.cpp
    console/mistakes.cpp PROPERTIES HEADER_FILE_ONLY ON)

pegs_room(base)
target_include_directories(pegs_base SYSTEM PUBLIC "${headers}")
target_compile_definitions(pegs_base PUBLIC FMT_HEADER_ONLY)
pegs_room(draw pegs_base)
pegs_room(platform/web pegs_ui pegs_sound)
target_sources(pegs_web PRIVATE platform/desktop/clock.cpp platform/posix/lookups.cpp)

file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/fonts.json"
    CONTENT "[\"${PEGS_FONT_DISPLAY}\", \"${PEGS_FONT_BODY}\", \"${PEGS_FONT_BODY_BOLD}\"]")

# For some folders of a room.
function(ignore_exceptions_in room)
    get_filename_component(name "${room}" NAME)
    list(TRANSFORM ARGN REPLACE .+ "${room}/\\0/*" OUTPUT_VARIABLE patterns)
    file(GLOB sources ${patterns})
    foreach(source IN LISTS sources)
        file(STRINGS "${source}" catches REGEX "catch \\(")
        if(catches)
            message(FATAL_ERROR "${source} catches an exception, which its folder cannot do in the browser.")
        endif()
    endforeach()
    pegs_unit(uncaught "\\.cpp$" ${sources})
    pegs_unit_options(pegs_${name} uncaught -fignore-exceptions)
endfunction()

function(pegs_web_core main)
    add_executable(core ${main})
    target_link_libraries(core PRIVATE pegs_web ${ARGN} embind)
    set_target_properties(core PROPERTIES SUFFIX .mjs)
    target_link_options(core PRIVATE --no-entry -sENVIRONMENT=web -sEXPORT_ES6 -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH
        -sDYNAMIC_EXECUTION=0 -sEXPORTED_RUNTIME_METHODS=FS,ENV -sINCOMING_MODULE_JS_API=locateFile,preRun
        -Wno-version-check)
    # In the order of their names, like functions lie together and compress better. The map keeps the names till then.
    target_link_options(core PRIVATE --emit-symbol-map -sBINARYEN_EXTRA_PASSES=--reorder-functions-by-name)
    # These rooms catch nothing, so what passes through them ends the page, and they need no code to clean up after it.
    foreach(room draw ui table)
        target_compile_options(pegs_${room} PRIVATE -fignore-exceptions)
    endforeach()
    ignore_exceptions_in(games/elimination art info lab odds print puzzle view)
    ignore_exceptions_in(games/snakes art lab odds)
    ignore_exceptions_in(shell lab setup)
endfunction()
