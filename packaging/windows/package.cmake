# cmake -DBUILD=FOLDER -DVERSION=X.Y.Z -DPACKAGES=FOLDER -P package.cmake  make the zip and the installer of a build
set(name pegs-and-ladders-${VERSION})
set(work "${BUILD}/packaging/work")
set(tree "${work}/${name}")
file(REMOVE_RECURSE "${work}")
file(MAKE_DIRECTORY "${PACKAGES}")
foreach(component Unspecified carried)
    execute_process(COMMAND "${CMAKE_COMMAND}" --install "${BUILD}" --prefix "${tree}" --component ${component} --strip
        OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endforeach()
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf "${PACKAGES}/${name}-windows.zip" --format=zip ${name}
    WORKING_DIRECTORY "${work}" COMMAND_ERROR_IS_FATAL ANY)

# A folder comes after all that is in it.
file(GLOB_RECURSE entries LIST_DIRECTORIES true RELATIVE "${tree}" "${tree}/*")
list(SORT entries ORDER DESCENDING)
set(bytes 0)
foreach(entry IN LISTS entries)
    string(REPLACE / \\ path "\"$INSTDIR/${entry}\"")
    if(IS_DIRECTORY "${tree}/${entry}")
        file(APPEND "${work}/removals.nsh" "RMDir ${path}\n")
    else()
        file(APPEND "${work}/removals.nsh" "Delete ${path}\n")
        file(SIZE "${tree}/${entry}" size)
        math(EXPR bytes "${bytes} + ${size}")
    endif()
endforeach()
math(EXPR kilobytes "${bytes} / 1024")
execute_process(COMMAND makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION=${VERSION} "-DTREE=${tree}"
    "-DICON=${BUILD}/packaging/icon.ico" -DKILOBYTES=${kilobytes} "-DREMOVALS=${work}/removals.nsh"
    "-DOUTPUT=${PACKAGES}/${name}-setup.exe" "${CMAKE_CURRENT_LIST_DIR}/installer.nsi" COMMAND_ERROR_IS_FATAL ANY)
