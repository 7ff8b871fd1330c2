#pragma once

#include "base/languages.hpp"
#include "table/dialog.hpp"
#include "table/settings_in_force.hpp"
#include "table/soundtrack.hpp"

namespace pegs {

/// Every preference on one page. It lies over the scene that opened it, and each change takes effect at once.
class SettingsScene : public Overlay {
public:
    SettingsScene(ui::Stage& stage, SettingsInForce& settings, std::vector<Language> languages,
                  Speaker speaker)
        : Overlay(stage, "settings"), settings_(settings), languages_(std::move(languages)),
          speaker_(std::move(speaker)) {}

    void compose(ui::Page& page) override;

private:
    void put_language(ui::Page& page, Rect box);
    void put_speed(ui::Page& page, Rect box);
    void put_sound(ui::Page& page, Rect box);
    void put_switches(ui::Page& page, Rect room);
    void set_sound(int volume, bool muted);

    SettingsInForce& settings_;
    std::vector<Language> languages_;
    Speaker speaker_;
};

} // namespace pegs
