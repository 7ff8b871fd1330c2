target_sources(pegs_scenes PRIVATE
    generator_dialog.cpp
    blank_tab.cpp
    easel.cpp
    folder_browser.cpp
    insight.cpp
    insight_overlay.cpp
    insight_panel.cpp
    layout.cpp
    name_dialog.cpp
    save_dialog.cpp
    print_dialog.cpp
    scene.cpp
    scene_view.cpp
    shelf_actions.cpp
    shelf_dialog.cpp
    thumbnail.cpp
)
