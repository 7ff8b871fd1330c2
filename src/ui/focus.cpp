#include "ui/page.hpp"

#include "ui/theme.hpp"

#include <cmath>
#include <limits>

namespace pegs::ui {
namespace {

/// More than any distance on a page.
constexpr double leaving_a_line = 1e6;

template <class Test>
const Control* first_enabled(std::span<const Control> controls, Test test) {
    const auto found = std::ranges::find_if(controls, [&](const Control& c) { return c.enabled && test(c); });
    return found == controls.end() ? nullptr : &*found;
}

/// The distance between two ranges, or 0 where they overlap.
double range_gap(double start_a, double end_a, double start_b, double end_b) {
    return std::max({0.0, start_b - end_a, start_a - end_b});
}

/// A field keeps Left and Right, so a button beside it that is as near has to be reached first.
double into_field(const Control& from, const Control& to) {
    return to.typable && !from.typable ? 3 : 0;
}

Rect pulled_into_view(const Control& control) {
    Rect box = control.box;
    if (control.scroller) {
        box.y = std::max(control.scroller->view.y, std::min(box.y, control.scroller->view.bottom() - box.h));
    }
    return box;
}

} // namespace

const Control* find_enabled(std::span<const Control> controls, std::string_view id) {
    return first_enabled(controls, [&](const Control& control) { return control.id == id; });
}

const Control* control_at(std::span<const Control> controls, Point at) {
    return first_enabled(controls, [&](const Control& control) {
        return control.seen().contains(at) && (!control.shape || control.shape(at));
    });
}

const Control* control_under_finger(std::span<const Control> controls, Point at) {
    constexpr double near_miss = 1.2 * theme::finger;
    const Control* nearest = nullptr;
    double least = std::numeric_limits<double>::max();
    for (const Control& control : controls) {
        const Rect box = control.box;
        const Rect reach = box.centred(std::max(box.w, near_miss), std::max(box.h, near_miss));
        const double distance = std::hypot(at.x - box.centre().x, at.y - box.centre().y);
        if (control.enabled && control.attracts && control.in_view() && reach.contains(at) &&
            distance < least) {
            least = distance;
            nearest = &control;
        }
    }
    return nearest != nullptr ? nearest : control_at(controls, at);
}

const Control* first_focus(std::span<const Control> controls) {
    const Control* preferred =
        first_enabled(controls, [](const Control& control) { return control.preferred; });
    return preferred != nullptr ? preferred : first_enabled(controls, [](const Control&) { return true; });
}

const Control* next_in_order(std::span<const Control> controls, std::string_view id, int step) {
    const auto count = std::ssize(controls);
    const auto from = std::ranges::find(controls, id, &Control::id) - controls.begin();
    for (int distance = 1; distance <= count; ++distance) {
        const Control& control = nth(controls, (from + count + static_cast<long>(step) * distance) % count);
        if (control.enabled) {
            return &control;
        }
    }
    return nullptr;
}

const Control* next_towards(std::span<const Control> controls, std::string_view id, Point direction) {
    const auto from = std::ranges::find(controls, id, &Control::id);
    if (from == controls.end()) {
        return first_focus(controls);
    }
    const bool sideways = direction.x != 0;
    const Control* best = nullptr;
    double least = std::numeric_limits<double>::max();
    for (const Control& control : controls) {
        const bool together = control.scroller == from->scroller;
        const Rect here = together ? from->box : pulled_into_view(*from);
        const Rect there = together ? control.box : pulled_into_view(control);
        const Point step = there.centre() - here.centre();
        const double across = range_gap(here.x, here.right(), there.x, there.right());
        const double down = range_gap(here.y, here.bottom(), there.y, there.bottom());
        const double ahead = step.x * direction.x + step.y * direction.y;
        if (!control.enabled || ahead < (sideways ? here.w : here.h) / 2) {
            continue;
        }
        // Straying from the line costs more than going along it; the centres settle a tie.
        // A row is followed to its end, however wide its gaps, or something below could hide the rest of it.
        const double off_row = down > 0 ? leaving_a_line + 8 * down : 0;
        // So is a column, or a tall neighbour could hide the rest of it.
        const bool beside = across > 0 && there.y <= here.y && here.bottom() <= there.bottom();
        const double off_column = 1.5 * across + (beside ? leaving_a_line : 0);
        // A list is followed to its end too, and entered where it can be seen.
        const double off_list = together || sideways || !from->scroller ? 0 : 2 * leaving_a_line;
        const double hidden = together ? 0 : std::abs(there.y - control.box.y) / 20;
        const double cost = (sideways ? across + off_row : down + off_column) + off_list + hidden +
                            into_field(*from, control) + std::hypot(step.x, step.y) / 100;
        if (cost < least) {
            least = cost;
            best = &control;
        }
    }
    return best;
}

const Control* focus_after(const KeyPressed& input, std::span<const Control> controls, std::string_view id,
                           bool in_turn) {
    // A slider keeps Left and Right, so only Up and Down can lead to the buttons beside it.
    const Control* here = find_enabled(controls, id);
    const bool on_slider = here != nullptr && here->meaning.role == Meaning::Role::slider;
    if ((in_turn || on_slider) && (input.key == Key::up || input.key == Key::down)) {
        return next_in_order(controls, id, input.key == Key::up ? -1 : 1);
    }
    const std::optional<Point> direction = direction_of(input.key);
    return direction ? next_towards(controls, id, *direction)
                     : next_in_order(controls, id, input.shift ? -1 : 1);
}

} // namespace pegs::ui
