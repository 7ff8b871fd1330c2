#pragma once

#include "storage/preferences.hpp"
#include "ui/scene.hpp"
#include "words/languages.hpp"

namespace pegs::scenes {

class App;

/// Every preference on one page. It lies over the scene that opened it, and each change takes effect at once.
class SettingsScene : public ui::Scene {
public:
    explicit SettingsScene(App& app);

    std::string name() const override { return "settings"; }
    void compose(ui::Page& page) override;
    bool key(const ui::KeyPressed& input) override;

private:
    void put_language(ui::Page& page, ui::Rect box);
    void put_speed(ui::Page& page, ui::Rect box);
    void put_sound(ui::Page& page, ui::Rect box);
    void put_switches(ui::Page& page, ui::Rect room);
    void set_sound(int volume, bool muted);

    App& app_;
    std::vector<words::Language> languages_;
};

} // namespace pegs::scenes
