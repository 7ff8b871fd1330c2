#include "shell/screens.hpp"

#include "base/translate.hpp"
#include "table/artwork.hpp"
#include "ui/choices.hpp"

namespace pegs {
namespace {

using store::Preferences;

constexpr double setting_gap = 10;
constexpr double setting_title_height = 38;
constexpr double setting_title_width = 190;
constexpr double switch_width = 146;

/// A preference that is on or off, with the line that says what it does.
struct SettingSwitch {
    bool Preferences::*field;
    std::string id;
    std::string icon;
    std::string title;
    std::string line;
};

/// Returns the room inside it.
Rect put_setting_well(ui::Page& page, Rect box) {
    return ui::well(page, box, 16).inset(16, 11);
}

void put_setting_title(ui::Page& page, Rect box, const std::string& icon, const std::string& title) {
    ui::icon(page, icon, box.cut_left(32, 12).centre(), 30, theme::teal);
    ui::label(page, title, box, {theme::display(21)});
}

} // namespace

void SettingsScene::compose(ui::Page& page) {
    put_table(page);
    Rect room = page.area().centred(std::min(page.size().w - 40, 1040.0), 720).inset(0, 16);
    Rect top = room.cut_top(theme::finger, 12);
    ui::button(page, ui::preferred({"back", tr("Back"), top.cut_left(140, 20), [this] { close(); }}),
               {ui::ButtonKind::on_table, "back"});
    const Rect inward = top.cut_right(190, 12);
    const Rect outward = top.cut_right(280, 12);
    ui::heading(page, tr("Settings"), top, {theme::display(30), theme::cream});
    ui::button(page, {"export", tr("Export my data"), outward, [this] { navigator_.open_export(); }},
               {ui::ButtonKind::on_table, "arrow-down"});
    ui::button(page, {"import", tr("Import"), inward, [this] { navigator_.open_import(); }},
               {ui::ButtonKind::on_table, "folder"});

    room.h -= 6;
    ui::card(page, room, 24);
    room = room.inset(18);
    put_language(page, room.cut_top(118, setting_gap));
    put_speed(page, room.cut_top(77, setting_gap));
    put_sound(page, room.cut_top(77, setting_gap));
    put_switches(page, room);
}

void SettingsScene::put_language(ui::Page& page, Rect box) {
    Rect room = put_setting_well(page, box);
    put_setting_title(page, room.cut_top(setting_title_height), "globe", tr("Language"));
    std::vector<std::string> codes{""};
    std::vector<ui::Option> options{{"language-system", tr("Automatic")}};
    for (const Language& language : languages_) {
        codes.push_back(language.code);
        options.push_back({"language-" + language.code, language.name});
    }
    // A language that has no catalogue here stands for the first.
    const int chosen = place_of(codes, settings_.preferences().language) % count_of(codes);
    ui::segmented(page, room.cut_bottom(theme::finger), options, chosen,
                  [this, codes](int place) { settings_.prefer(&Preferences::language, nth(codes, place)); });
}

void SettingsScene::put_speed(ui::Page& page, Rect box) {
    Rect room = put_setting_well(page, box);
    put_setting_title(page, room.cut_left(setting_title_width, 12), "speed", tr("Speed"));
    ui::segmented(page, room.centred(room.w, theme::finger),
                  {{"speed-slow", tr("Slow")},
                   {"speed-normal", tr("Normal")},
                   {"speed-fast", tr("Fast")},
                   {"speed-instant", tr("Instant")}},
                  static_cast<int>(settings_.preferences().speed),
                  [this](int place) { settings_.prefer(&Preferences::speed, static_cast<Speed>(place)); });
}

void SettingsScene::put_sound(ui::Page& page, Rect box) {
    constexpr int notch = 5;
    const int volume = settings_.preferences().volume;
    const bool on = !settings_.preferences().muted;
    Rect room = put_setting_well(page, box);
    put_setting_title(page, room.cut_left(setting_title_width, 12), on ? "sound" : "muted", tr("Sound"));
    ui::toggle(page,
               {"sound", tr("Sound"), room.cut_left(switch_width, 12), [=, this] { set_sound(volume, on); }},
               on);
    ui::label(page, std::to_string(volume), room.cut_right(52, 8),
              ui::centred(theme::bold(18), on ? theme::ink : theme::soft_ink));
    ui::slider(page,
               {"volume", tr("Volume"), room, volume / notch, Preferences::loudest / notch,
                [this](int notches) { set_sound(notches * notch, false); }, std::to_string(volume)},
               on ? theme::teal : theme::soft_ink);
}

void SettingsScene::set_sound(int volume, bool muted) {
    if (volume != settings_.preferences().volume || muted != settings_.preferences().muted) {
        settings_.prefer(&Preferences::volume, volume);
        settings_.prefer(&Preferences::muted, muted);
        speaker_({sound::Effect::hop});
    }
}

void SettingsScene::put_switches(ui::Page& page, Rect room) {
    std::vector<SettingSwitch> switches{
        {&Preferences::fullscreen, "fullscreen", "fullscreen", tr("Fill the screen"),
         stage().browser() ? tr("The browser's own bars are hidden.") : tr("F11 does the same at any time.")},
        {&Preferences::show_odds, "show-odds", "hint", tr("Show the odds"),
         tr("See everyone's chances change as you play, in both games.")},
        {nullptr, "larger-text", "letters", tr("Larger text"),
         tr("Words are easier to read from further away.")},
        {&Preferences::reduced_motion, "reduced-motion", "still", tr("Reduced motion"),
         tr("Nothing tumbles, bounces or slides.")}};
    if (stage().browser() && !stage().browser()->fills_screen) {
        switches.erase(switches.begin());
    }
    for (int place = 0; place < std::ssize(switches); ++place) {
        const SettingSwitch& setting = nth(switches, place);
        const bool on = setting.field != nullptr ? settings_.preferences().*setting.field
                                                 : settings_.preferences().text_size > 100;
        const int across = std::min(2, count_of(switches) - place / 2 * 2);
        Rect well = put_setting_well(
            page, room.row(place / 2, 2, setting_gap).column(place % 2, across, setting_gap));
        put_setting_title(page, well.cut_top(setting_title_height), setting.icon, setting.title);
        ui::toggle(page,
                   {setting.id, setting.title, well.cut_right(switch_width, 14),
                    [this, field = setting.field, on] {
                        field != nullptr ? settings_.prefer(field, !on)
                                         : settings_.prefer(&Preferences::text_size, on ? 100 : 120);
                    }},
                   on);
        ui::paragraph(page, setting.line, well, ui::small_print);
    }
}

} // namespace pegs
