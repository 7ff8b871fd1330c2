pegs_room(ui
    SOURCES
        characters.cpp
        choices.cpp
        editing.cpp
        focus.cpp
        line_chart.cpp
        loop.cpp
        notices.cpp
        slider.cpp
        stage.cpp
        stage_keys.cpp
        text.cpp
        text_field.cpp
        widgets.cpp
        worker.cpp
    USES Threads::Threads
)
