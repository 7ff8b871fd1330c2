#include "platform/running_game.hpp"

#include <nlohmann/json.hpp>

namespace pegs::test {
namespace {

Arguments traced(const std::string& program, Arguments flags) {
    flags.insert(flags.begin(), program);
    flags.emplace_back("--trace");
    return flags;
}

Command with_variables(Command command, const RunningGame::Variables& variables) {
    for (const auto& [name, value] : variables) {
        command.environment[name] = value;
    }
    return command;
}

} // namespace

RunningGame::RunningGame(const Desktop::Kind& kind, Arguments flags, const std::string& program,
                         const Variables& variables)
    : desktop_(kind),
      program_(with_variables(desktop_.command(traced(program, std::move(flags))), variables)) {
    read_until("idle");
    if (kind.wayland_scale == 0) {
        on_window({"windowmove", "0", "0"});
    }
    // A key that means nothing is answered only after the move has been dealt with.
    press({"F9"});
}

void RunningGame::click(Point at) {
    send_click(at);
    read_until("idle");
}

void RunningGame::drag(Point from, Point to) {
    const auto whole = [](double place) { return std::to_string(std::lround(place)); };
    desktop_.xdotool({"mousemove", whole(from.x), whole(from.y), "mousedown", "1", "mousemove", whole(to.x),
                      whole(to.y), "mouseup", "1"});
    read_until("idle");
}

void RunningGame::press(const Arguments& keys) {
    for (const std::string& key : keys) {
        desktop_.xdotool({"key", key});
        read_until("idle");
    }
}

void RunningGame::resize(int width, int height) {
    on_window({"windowsize", std::to_string(width), std::to_string(height)});
    read_until("screen");
}

Outcome RunningGame::stop(int signal) {
    program_.send_signal(signal);
    return program_.finish();
}

Outcome RunningGame::leave_by(const std::string& control) {
    send_click(box(control).centre());
    return program_.finish();
}

Rect RunningGame::box(const std::string& control) const {
    if (!boxes_.contains(control)) {
        throw std::runtime_error("the screen " + screen_ + " has no control " + control);
    }
    return boxes_.at(control);
}

void RunningGame::send_click(Point at) const {
    desktop_.xdotool(
        {"mousemove", std::to_string(std::lround(at.x)), std::to_string(std::lround(at.y)), "click", "1"});
}

void RunningGame::on_window(Arguments action) const {
    action.insert(action.begin(), {"search", "--name", "^Pegs & Ladders$"});
    desktop_.xdotool(std::move(action));
}

void RunningGame::read_until(const std::string& event) {
    while (const std::optional<std::string> text = program_.read_line()) {
        const auto line = nlohmann::json::parse(*text);
        const std::string kind = line.at("event");
        if (kind == "screen") {
            screen_ = line.at("name");
            boxes_.clear();
            for (const auto& control : line.at("controls")) {
                boxes_[control.at("id")] = {control.at("x"), control.at("y"), control.at("w"),
                                            control.at("h")};
            }
        } else if (kind == "state") {
            for (const auto& field : line.items()) {
                state_[field.key()] = field.value().dump();
            }
        } else if (kind == "ignored") {
            ignored_.push_back(line.at("why"));
        }
        if (kind == event) {
            return;
        }
    }
    throw std::runtime_error("the trace has no further " + event + "; the errors: " + program_.errors());
}

} // namespace pegs::test
