pegs_room(ui
    SOURCES
        focus.cpp
        loop.cpp
        stage.cpp
        text.cpp
        widgets.cpp
)
