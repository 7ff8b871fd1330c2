#include "player/access.hpp"

#include "ui/page.hpp"

#include <map>
#include <set>

namespace pegs::test {
namespace {

/// For each control, those that are one arrow away.
using ArrowLinks = std::map<std::string, std::vector<std::string>>;

/// Fields, sliders and the replay have their own use for Left and Right. The workshop's board has none until
/// it is pressed.
std::vector<ui::Key> arrows_that_leave(const ui::Scene& scene, const ui::Control& control) {
    if (scene.takes_left_and_right() || (control.key && control.id != "board")) {
        return {ui::Key::up, ui::Key::down};
    }
    return {ui::Key::up, ui::Key::down, ui::Key::left, ui::Key::right};
}

std::set<std::string> linked_to(const std::string& start, ArrowLinks links) {
    std::set<std::string> found{start};
    for (std::vector<std::string> open{start}; !open.empty();) {
        const std::vector<std::string>& next = links[open.back()];
        open.pop_back();
        std::ranges::copy_if(next, std::back_inserter(open),
                             [&](const std::string& id) { return found.insert(id).second; });
    }
    return found;
}

void note_arrow_barriers(const ui::Scene& scene, const ui::Page& page, std::vector<std::string>& found) {
    const ui::Control* first = ui::first_focus(page.controls());
    if (first == nullptr) {
        return;
    }
    ArrowLinks onward;
    ArrowLinks backward;
    for (const ui::Control& control : page.controls()) {
        for (const ui::Key key : arrows_that_leave(scene, control)) {
            const ui::Control* next =
                ui::focus_after({key}, page.controls(), control.id, scene.takes_left_and_right());
            if (control.enabled && next != nullptr) {
                onward[control.id].push_back(next->id);
                backward[next->id].push_back(control.id);
            }
        }
    }
    const std::set<std::string> reached = linked_to(first->id, std::move(onward));
    const std::set<std::string> returning = linked_to(first->id, std::move(backward));
    for (const ui::Control& control : page.controls()) {
        if (control.enabled && !reached.contains(control.id)) {
            found.push_back("no arrows lead to " + control.id);
        }
        if (control.enabled && !returning.contains(control.id)) {
            found.push_back("no arrows lead back from " + control.id);
        }
    }
}

void note_finger_barriers(const ui::Page& page, std::vector<std::string>& found) {
    constexpr double least_side = 44 * ui::smallest_page.w / 800;
    for (const ui::Control& control : page.controls()) {
        // A board's squares may be small: those that can be moved to attract a finger.
        if (!control.enabled || control.id.starts_with("square-")) {
            continue;
        }
        if (std::min(control.box.w, control.box.h) < least_side) {
            found.push_back(control.id + " is smaller than a finger");
        }
        if (!page.area().contains(control.box.centre()) ||
            ui::control_under_finger(page.controls(), control.box.centre()) != &control) {
            found.push_back("a tap on " + control.id + " misses it");
        }
    }
}

} // namespace

const ui::Control* way_back(const ui::Page& page) {
    for (const char* id : {"cancel", "close", "back", "menu"}) {
        if (const ui::Control* control = ui::find_enabled(page.controls(), id)) {
            return control;
        }
    }
    return nullptr;
}

std::vector<std::string> barriers(const ui::Scene& scene, const ui::Page& page) {
    std::vector<std::string> found;
    note_arrow_barriers(scene, page, found);
    note_finger_barriers(page, found);
    if (scene.name() != "menu" && way_back(page) == nullptr) {
        found.emplace_back("no button leads back");
    }
    return found;
}

} // namespace pegs::test
