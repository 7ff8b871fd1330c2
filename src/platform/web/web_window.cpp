#include "platform/web/web_window.hpp"

#include "platform/web/frame.hpp"

#include <array>

namespace pegs::platform {
namespace {

ui::KeyPressed key_from(const emscripten::val& event) {
    using ui::Key;
    static const std::map<std::string, Key> keys{
        {"Space", Key::space},    {"Enter", Key::enter},       {"Escape", Key::escape},
        {"Tab", Key::tab},        {"ArrowLeft", Key::left},    {"ArrowRight", Key::right},
        {"ArrowUp", Key::up},     {"ArrowDown", Key::down},    {"F1", Key::help},
        {"Home", Key::home},      {"End", Key::end},           {"Backspace", Key::backspace},
        {"Delete", Key::erase},   {"Undo", Key::undo},         {"Redo", Key::redo},
        {"PageUp", Key::page_up}, {"PageDown", Key::page_down}};
    const auto name = event["key"].as<std::string>();
    ui::KeyPressed input{.shift = event["shift"].isTrue(),
                         .repeat = event["repeat"].isTrue(),
                         .controller = event["controller"].isTrue()};
    if (keys.contains(name)) {
        input.key = keys.at(name);
    } else if (name.size() == 1) {
        input.key = Key::character;
        input.character = name.front();
    }
    return input;
}

} // namespace

const emscripten::val& host() {
    static const auto page = emscripten::val::module_property("host");
    return page;
}

void WebWindow::present(const ui::Canvas& canvas) {
    painting_ = &canvas;
    ask("paint", marks_text(canvas), canvas.size.w);
    painting_ = nullptr;
}

emscripten::val WebWindow::art(int mark) const {
    return art_of(*painting_, mark);
}

double WebWindow::width(std::string_view text, ui::Font font) const {
    constexpr std::size_t most_remembered = 20'000;
    if (ems_.size() > most_remembered) {
        ems_.clear();
    }
    const auto [entry, is_new] = ems_.try_emplace(static_cast<char>(font.typeface) + std::string(text));
    if (is_new) {
        entry->second = ask<double>("measure", std::string(text), static_cast<int>(font.typeface));
    }
    return entry->second * font.size;
}

ui::Browser browser() {
    return {.pick_file = [] { ask("pickFile"); },
            .download = [](const std::string& name,
                           const std::string& bytes) { ask("download", name, view_of_bytes(bytes)); },
            .print = [](const std::string& svg) { ask("print", svg); },
            .fills_screen = ask<bool>("fillsScreen")};
}

ui::Voice browser_voice() {
    return {[] { return ask<bool>("canSpeak"); },
            [](const std::string& text, const std::string& language, bool interrupts) {
                ask("speak", text, language, interrupts);
            },
            tr_later("This browser cannot speak.")};
}

ui::Input input_from(const emscripten::val& event) {
    const auto text = [&](const char* key) { return event[key].as<std::string>(); };
    const auto at = [&] { return Point{event["x"].as<double>(), event["y"].as<double>()}; };
    const std::string kind = text("kind");
    const std::array<std::pair<std::string_view, std::function<ui::Input()>>, 13> readers{{
        {"moved", [&] { return ui::PointerMoved{at()}; }},
        {"pressed",
         [&] {
             return ui::PointerPressed{at(), event["finger"].isTrue()};
         }},
        {"released",
         [&] {
             return ui::PointerReleased{at(), event["main"].isTrue()};
         }},
        {"left", [] { return ui::PointerLeft{}; }},
        {"taken", [] { return ui::PointerTaken{}; }},
        {"key", [&] { return key_from(event); }},
        {"wheel", [&] { return ui::WheelTurned{event["lines"].as<double>()}; }},
        {"focus", [&] { return ui::ControlFocused{text("id")}; }},
        {"press", [&] { return ui::ControlPressed{text("id")}; }},
        {"fill",
         [&] {
             return ui::ControlFilled{text("id"), text("text")};
         }},
        {"paste", [&] { return ui::TextPasted{text("text")}; }},
        {"file", [&] { return ui::FileDropped{text("path")}; }},
        {"woken", [] { return ui::Woken{}; }},
    }};
    return readers.at(to_size(place_of(readers, kind, [](const auto& reader) { return reader.first; })))
        .second();
}

void play(const sound::Cue& cue, double gain) {
    if (const int rate = ask<int>("sampleRate", sound::voices_for(cue)); rate > 0) {
        const std::vector<float> wave = sound::synthesise(cue, rate);
        ask("sound", emscripten::val(emscripten::typed_memory_view(wave.size(), wave.data())), gain);
    }
}

} // namespace pegs::platform
