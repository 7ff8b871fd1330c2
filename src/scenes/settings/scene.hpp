#pragma once

#include "scenes/dialogs/dialog.hpp"
#include "storage/preferences.hpp"
#include "words/languages.hpp"

namespace pegs::scenes {

/// Every preference on one page. It lies over the scene that opened it, and each change takes effect at once.
class SettingsScene : public Overlay {
public:
    explicit SettingsScene(App& app);

    void compose(ui::Page& page) override;

private:
    void put_language(ui::Page& page, ui::Rect box);
    void put_speed(ui::Page& page, ui::Rect box);
    void put_sound(ui::Page& page, ui::Rect box);
    void put_switches(ui::Page& page, ui::Rect room);
    void set_sound(int volume, bool muted);

    std::vector<words::Language> languages_;
};

} // namespace pegs::scenes
