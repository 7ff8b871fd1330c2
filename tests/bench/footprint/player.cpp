#include "player.hpp"

#include <nlohmann/json.hpp>

namespace pegs::footprint {
namespace {

test::Command game_command(XServer& server, Arguments flags, const test::TempDir& home,
                           const std::string& preload) {
    server.forget_windows();
    flags.insert(flags.begin(), PEGS_PROGRAM);
    flags.insert(flags.end(), {"--trace", "--seed", "1"});
    test::Command command = server.command(std::move(flags), home);
    command.environment["LD_PRELOAD"] = preload;
    return command;
}

} // namespace

Player::Player(XServer& server, Arguments flags, const std::string& preload)
    : server_(&server), program_(game_command(server, std::move(flags), home_, preload)) {
    read_until("idle");
    server.await_window();
}

void Player::click(const std::string& control) {
    point_at(control);
    server_->set_button(true);
    release();
}

void Player::point_at(const std::string& control, double across, double down) {
    if (!offers(control)) {
        throw std::runtime_error("the screen has no control " + control);
    }
    const auto [x, y, w, h] = controls_.at(control);
    server_->move_pointer(static_cast<int>(x + across * w), static_cast<int>(y + down * h));
}

void Player::release() {
    server_->set_button(false);
    read_until("idle");
}

void Player::resize(int width, int height) {
    server_->resize(width, height);
    read_until("screen");
}

void Player::play_on() {
    click(offers("play-again") ? "play-again" : "roll");
}

void Player::read_until(const std::string& event) {
    while (const std::optional<std::string> text = program_.read_line()) {
        const auto line = nlohmann::json::parse(*text);
        if (line.at("event") == "screen") {
            controls_.clear();
            for (const auto& control : line.at("controls")) {
                controls_[control.at("id")] = {control.at("x"), control.at("y"), control.at("w"),
                                               control.at("h")};
            }
        }
        if (line.at("event") == event) {
            return;
        }
    }
    throw std::runtime_error("the trace has no further " + event + "; the errors: " + program_.errors());
}

} // namespace pegs::footprint
