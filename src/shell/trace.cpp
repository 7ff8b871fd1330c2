#include "shell/trace.hpp"

#include <nlohmann/json.hpp>

#include <utility>

namespace pegs {

void Trace::changed(const ui::Stage& stage) {
    if (std::exchange(scene_, stage.scenes_shown()) != stage.scenes_shown()) {
        screen_.clear();
        lines_.clear();
    }
    const std::vector<ui::TraceLine> lines = stage.bottom().trace();
    lines_.resize(lines.size());
    for (std::size_t place = 0; place < lines.size(); ++place) {
        if (std::exchange(lines_[place], lines[place]) != lines[place] && !lines[place].json.empty()) {
            print(lines[place].json);
        }
    }
}

void Trace::said(const ui::Sentence& sentence) {
    print(nlohmann::ordered_json{{"event", "say"}, {"text", sentence.text}}.dump());
}

void Trace::presented(const ui::Stage& stage, const ui::Page& page) {
    const auto in_window = [&](double units) { return std::lround(units * stage.scale()); };
    nlohmann::ordered_json controls = nlohmann::ordered_json::array();
    nlohmann::ordered_json hidden = nlohmann::ordered_json::array();
    for (const ui::Control& control : page.controls()) {
        if (!control.in_view()) {
            hidden.push_back(control.id);
            continue;
        }
        controls.push_back({{"id", control.id},
                            {"label", control.label},
                            {"x", in_window(control.box.x)},
                            {"y", in_window(control.box.y)},
                            {"w", in_window(control.box.w)},
                            {"h", in_window(control.box.h)},
                            {"enabled", control.enabled}});
    }
    const std::string line = nlohmann::ordered_json{
        {"event", "screen"},
        {"name", stage.top().name()},
        {"controls", controls},
        {"out_of_view", hidden}}.dump();
    if (std::exchange(screen_, line) != line) {
        print(line);
    }
}

void Trace::settled() {
    print(nlohmann::ordered_json{{"event", "idle"}}.dump());
}

} // namespace pegs
