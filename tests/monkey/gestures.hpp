#pragma once

#include "rules/random.hpp"
#include "ui/page.hpp"

#include <filesystem>
#include <map>

namespace pegs::test {

/// The inputs of one thing that a player does.
using Gesture = std::vector<ui::Input>;

/// In window coordinates.
Gesture click_on(Point at, bool finger = false);

/// Makes up clicks, taps, drags, keys, typing, pastes and drops, and favours the controls that it has pressed
/// least.
class Gestures {
public:
    /// `files` are what it may drop, and `links` hold what it may paste.
    Gestures(Seed seed, std::vector<std::filesystem::path> files, std::vector<std::filesystem::path> links)
        : random_(seed), files_(std::move(files)), links_(std::move(links)) {}

    /// `scale` is window coordinates to a unit of the page.
    Gesture next(const ui::Page& page, double scale);

private:
    const ui::Control* pick_control(const ui::Page& page);
    Point place_in(Rect box);
    Gesture drag(Rect box);
    ui::KeyPressed key();
    ui::Input text();
    ui::Input link();
    ui::Input stray(Point at);

    Random random_;
    std::vector<std::filesystem::path> files_;
    std::vector<std::filesystem::path> links_;
    std::map<std::string, int> presses_;
};

} // namespace pegs::test
