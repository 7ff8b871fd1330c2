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

/// Scrolling can bring any part of a control into view, but only from above or below.
bool is_on_the_page(const ui::Page& page, const ui::Control& control) {
    Rect room = page.area();
    if (const std::optional<ui::Scroller>& scroller = control.scroller) {
        room = scroller->view.overlap(room);
        room = {room.x, room.y - scroller->offset, room.w, room.h + scroller->overflow};
    }
    const Rect inside = room.inset(-0.5).overlap(control.box);
    return inside.w > control.box.w - 0.01 && inside.h > control.box.h - 0.01;
}

bool overlap(const ui::Control& one, const ui::Control& other) {
    const Rect both =
        one.scroller == other.scroller ? one.box.overlap(other.box) : one.seen().overlap(other.seen());
    return both.w > 0.5 && both.h > 0.5;
}

} // namespace

std::vector<std::string> finger_barriers(const ui::Page& page) {
    std::vector<std::string> found;
    const std::vector<ui::Control>& controls = page.controls();
    for (auto control = controls.begin(); control != controls.end(); ++control) {
        // A board's squares may be small: those that can be moved to attract a finger.
        const bool is_square = control->id.starts_with("square-");
        if (!is_square && std::min(control->box.w, control->box.h) < theme::finger - 0.01) {
            found.push_back(control->id + " is smaller than a finger");
        }
        if (!is_on_the_page(page, *control)) {
            found.push_back(control->id + " is off the page");
        }
        const auto under = std::find_if(controls.begin(), control,
                                        [&](const ui::Control& other) { return overlap(*control, other); });
        if (under != control) {
            found.push_back(control->id + " overlaps " + under->id);
        }
        if (!is_square && control->enabled && control->in_view() &&
            ui::control_under_finger(controls, control->box.centre()) != &*control) {
            found.push_back("a tap on " + control->id + " misses it");
        }
    }
    return found;
}

const ui::Control* way_back(const ui::Page& page) {
    for (const char* id : {"cancel", "close", "back", "menu"}) {
        if (const ui::Control* control = ui::find_enabled(page.controls(), id)) {
            return control;
        }
    }
    return nullptr;
}

std::vector<std::string> barriers(const ui::Scene& scene, const ui::Page& page) {
    std::vector<std::string> found = finger_barriers(page);
    note_arrow_barriers(scene, page, found);
    if (scene.name() != "menu" && way_back(page) == nullptr) {
        found.emplace_back("no button leads back");
    }
    return found;
}

} // namespace pegs::test
