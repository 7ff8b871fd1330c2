#include "shell/screens.hpp"

#include "base/translate.hpp"
#include "table/artwork.hpp"
#include "ui/choices.hpp"

namespace pegs {
namespace {

using store::Preferences;

constexpr std::array text_sizes{100, 120, 150, 175, 200};

ui::Block setting_title(const std::string& icon, const std::string& title) {
    return ui::with_icon(icon, theme::teal, ui::text(title, {theme::display(21)}), 28);
}

ui::Block setting_row(const std::string& icon, const std::string& title, const ui::Block& control) {
    return ui::well(ui::flow({setting_title(icon, title).wide({130, 170}), control.wide({400}).grown()}, 12));
}

ui::Block switch_tile(const ui::Control& control, bool on, const std::string& icon, const ui::Block& below) {
    const ui::Block words = ui::column({setting_title(icon, control.label), below});
    return ui::well(ui::flow({words.wide({190}).grown(), ui::toggle(control, on)}, 12));
}

} // namespace

void SettingsScene::compose(ui::Page& page) {
    const std::vector<Tool> transfers{
        {{"export", tr("Export my data"), [this] { navigator_.open_export(); }}, "arrow-down"},
        {{"import", tr("Import"), [this] { navigator_.open_import(); }}, "folder"}};
    // Their icons alone would say too little, so on a narrow page they go at the end of the list.
    const bool narrow = page.size().w < 700 * page.text_scale();
    const ui::Block heading =
        screen_heading({ui::preferred({"back", tr("Back"), [this] { close(); }}), "back"}, tr("Settings"),
                       narrow ? std::vector<Tool>() : transfers);
    const ui::Block last = ui::grid(
        mapped(transfers, [](const Tool& tool) { return ui::button(tool.control, {.icon = tool.icon}); }), 8);
    const ui::Block all = ui::column({language().grown(), speed().grown(), sound().grown(),
                                      switches().grown(3), ui::only_if(narrow, last)},
                                     8);
    put_table(page);
    ui::put_screen(page, ui::column({heading, ui::card(ui::scroll("settings", all, 3), 16)}, 12),
                   {1100, 1100});
}

ui::Block SettingsScene::language() {
    std::vector<std::string> codes{""};
    std::vector<ui::Option> options{{"language-system", tr("Automatic")}};
    for (const Language& language : languages_) {
        codes.push_back(language.code);
        options.push_back({"language-" + language.code, language.name});
    }
    // A language that has no catalogue here stands for the first.
    const int chosen = place_of(codes, settings_.preferences().language) % count_of(codes);
    return setting_row("globe", tr("Language"), ui::segmented(options, chosen, [this, codes](int place) {
                           settings_.prefer(&Preferences::language, nth(codes, place));
                       }));
}

ui::Block SettingsScene::speed() {
    return setting_row("speed", tr("Speed"),
                       ui::segmented({{"speed-slow", tr("Slow")},
                                      {"speed-normal", tr("Normal")},
                                      {"speed-fast", tr("Fast")},
                                      {"speed-instant", tr("Instant")}},
                                     static_cast<int>(settings_.preferences().speed), [this](int place) {
                                         settings_.prefer(&Preferences::speed, static_cast<Speed>(place));
                                     }));
}

ui::Block SettingsScene::sound() {
    constexpr int notch = 5;
    const int volume = settings_.preferences().volume;
    const bool on = !settings_.preferences().muted;
    const ui::Block slider =
        ui::slider({"volume", tr("Volume"), volume / notch, Preferences::loudest / notch,
                    [this](int notches) { set_sound(notches * notch, false); }, std::to_string(volume)},
                   on ? theme::teal : theme::soft_ink);
    const ui::Block level =
        ui::line(std::to_string(volume), ui::centred(theme::bold(18), on ? theme::ink : theme::soft_ink))
            .wide({44});
    return setting_row(on ? "sound" : "muted", tr("Sound"),
                       ui::flow({ui::toggle({"sound", tr("Sound"), [=, this] { set_sound(volume, on); }}, on),
                                 ui::row({slider, level}).grown()},
                                12));
}

void SettingsScene::set_sound(int volume, bool muted) {
    if (volume != settings_.preferences().volume || muted != settings_.preferences().muted) {
        settings_.prefer(&Preferences::volume, volume);
        settings_.prefer(&Preferences::muted, muted);
        speaker_({sound::Effect::hop});
    }
}

ui::Block SettingsScene::text_size() {
    const int size = settings_.preferences().text_size;
    const auto set_to = [this](int percent) -> std::function<void()> {
        return [this, percent] { settings_.prefer(&Preferences::text_size, percent); };
    };
    const std::span sizes(text_sizes);
    const auto lower = std::ranges::lower_bound(sizes, size);
    const auto higher = std::ranges::upper_bound(sizes, size);
    const bool larger = size > text_sizes[0];
    const ui::Block steps = ui::stepper("text-size", tr("{0}%", size),
                                        {tr("Smaller"), larger ? set_to(*std::prev(lower)) : nullptr},
                                        {tr("Larger"), higher == sizes.end() ? nullptr : set_to(*higher)});
    return switch_tile({"larger-text", tr("Larger text"), set_to(text_sizes[larger ? 0 : 1])}, larger,
                       "letters", ui::row({steps}));
}

void SettingsScene::flip_voice() {
    if (settings_.preferences().voice || voice_.available()) {
        settings_.prefer(&Preferences::voice, !settings_.preferences().voice);
    } else {
        open_dialog<MessageDialog>(stage(), tr("There is no voice"), tr(voice_.advice));
    }
}

ui::Block SettingsScene::switches() {
    const auto tile = [this](bool Preferences::*field, const std::string& id, const std::string& icon,
                             const std::string& title, const std::string& line) {
        const bool on = settings_.preferences().*field;
        return switch_tile({id, title, [=, this] { settings_.prefer(field, !on); }}, on, icon,
                           ui::text(line, ui::small_print));
    };
    const std::optional<ui::Browser>& browser = stage().browser();
    return ui::grid(
        {text_size(),
         switch_tile({"voice", tr("Voice"), [this] { flip_voice(); }}, settings_.preferences().voice, "voice",
                     ui::text(tr("Turns, counting and choices are spoken aloud."), ui::small_print)),
         tile(&Preferences::high_contrast, "high-contrast", "contrast", tr("High contrast"),
              tr("Black, white and firm lines.")),
         tile(&Preferences::reduced_motion, "reduced-motion", "still", tr("Reduced motion"),
              tr("Nothing tumbles, bounces or slides.")),
         tile(&Preferences::show_odds, "show-odds", "hint", tr("Show the odds"),
              tr("See everyone's chances change as you play, in both games.")),
         ui::only_if(!browser || browser->fills_screen,
                     tile(&Preferences::fullscreen, "fullscreen", "fullscreen", tr("Fill the screen"),
                          browser ? tr("The browser's own bars are hidden.")
                                  : tr("F11 does the same at any time.")))},
        8, 2);
}

} // namespace pegs
