add_subdirectory(support)

add_subdirectory(rules)
add_subdirectory(match)
add_subdirectory(words)
add_subdirectory(storage)
add_subdirectory(art)
add_subdirectory(cli)
add_subdirectory(ui)
add_subdirectory(scenes)

if(PEGS_WINDOW)
    add_subdirectory(platform)
endif()
