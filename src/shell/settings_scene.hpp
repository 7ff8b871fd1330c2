#pragma once

#include "base/languages.hpp"
#include "store/preferences.hpp"
#include "table/dialog.hpp"

namespace pegs {

/// Every preference on one page. It lies over the scene that opened it, and each change takes effect at once.
class SettingsScene : public Overlay {
public:
    explicit SettingsScene(App& app);

    void compose(ui::Page& page) override;

private:
    void put_language(ui::Page& page, Rect box);
    void put_speed(ui::Page& page, Rect box);
    void put_sound(ui::Page& page, Rect box);
    void put_switches(ui::Page& page, Rect room);
    void set_sound(int volume, bool muted);

    std::vector<Language> languages_;
};

} // namespace pegs
