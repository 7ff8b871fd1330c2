#include "ui/choices.hpp"

#include "base/translate.hpp"

namespace pegs::ui {
namespace {

void step_button(Page& page, const std::string& id, Rect box, const Step& step, const std::string& icon,
                 const std::string& value) {
    Control control{id, step.label, box, step.press, step.press != nullptr};
    control.meaning = {.role = Meaning::Role::step, .context = value};
    button(page, control, {.icon = icon, .icon_only = true});
}

void chosen_tick(Page& page, Rect box) {
    const Point corner{box.right() - 8, box.y + 6};
    disc(page, corner, 21, theme::gold, theme::soft_ink, 1.5);
    icon(page, "check", corner, 13, theme::ink);
}

constexpr double knob_size = 30;

Control slider_control(const Slider& model, Rect track) {
    const auto set = [model](int wanted) {
        if (const int value = std::clamp(wanted, 0, model.last); value != model.value) {
            model.set(value);
        }
    };
    const auto drag = [set, track, last = model.last](Point at, Drag /*phase*/) {
        set(static_cast<int>(std::lround((at.x - track.x) / track.w * last)));
    };
    const auto key = [set, value = model.value, last = model.last](const KeyPressed& input) {
        const std::optional<int> wanted = slid_by(input, value, last);
        if (wanted) {
            set(*wanted);
        }
        return wanted.has_value();
    };
    return {.id = model.id,
            .label = model.label,
            .box = model.box,
            .press = [] {},
            .enabled = model.last > 0,
            .drag = drag,
            .key = key,
            .meaning = {Meaning::Role::slider, model.value, model.last, model.shown}};
}

} // namespace

void tile(Page& page, const Control& control, std::optional<bool> is_chosen) {
    constexpr double radius = 14;
    constexpr double lip = 4;
    const bool chosen = is_chosen.value_or(false);
    const Look look = page.add(is_chosen ? choice(control, chosen) : control);
    const bool lit = chosen || look.hovered;
    const Colour edge = lit ? theme::gold_edge : theme::paper_edge;
    const Rect face = control.box.inset(0, lip / 2);
    if (look.focused) {
        focus_ring(page, control.box, radius);
    }
    page.draw(Panel{face.moved(0, lip / 2), radius, edge});
    page.draw(Panel{face.moved(0, look.pressed ? lip / 2 : -lip / 2), radius,
                    lighter(theme::gold, chosen ? 0.4 : 0.95),
                    lit ? lighter(theme::gold, 0.2) : theme::paper_shade, edge, lit ? 2 : 1.3});
    if (chosen) {
        chosen_tick(page, control.box);
    }
}

void segmented(Page& page, Rect box, const std::vector<Option>& options, int chosen,
               const std::function<void(int)>& choose) {
    const int count = count_of(options);
    const bool headed = !page.readings().empty() && page.readings().back().place == page.controls().size();
    const std::string heading = headed ? page.readings().back().text : "";
    for (int place = 0; place < count; ++place) {
        const Option& option = nth(options, place);
        const Rect part = box.column(place, count, 8);
        const Control control = described({option.id, option.label, part, [=] { choose(place); }}, heading);
        button(page, choice(control, place == chosen),
               {place == chosen ? ButtonKind::resume : ButtonKind::paper, option.icon});
        if (place == chosen) {
            chosen_tick(page, part);
        }
    }
}

void tabs(Page& page, Rect box, const std::vector<Option>& options, int open,
          const std::function<void(int)>& choose) {
    constexpr double radius = 14;
    constexpr double icon_room = 31;
    constexpr Font font = theme::bold(17);
    page.draw(Panel{box, radius, theme::track});
    const int count = count_of(options);
    for (int place = 0; place < count; ++place) {
        const Option& option = nth(options, place);
        const Rect tab = box.column(place, count, 2);
        const bool is_open = place == open;
        const Look look = page.add(choice({.id = option.id,
                                           .label = option.label,
                                           .box = tab,
                                           .press = [=] { choose(place); },
                                           .preferred = is_open},
                                          is_open));
        if (look.focused) {
            focus_ring(page, tab.inset(4), radius - 4);
        }
        if (is_open || look.hovered) {
            page.draw(Panel{tab.inset(4), radius - 4, is_open ? theme::ink : theme::paper});
        }
        const Colour ink = is_open ? theme::cream : theme::ink;
        Rect words = tab.centred(std::min(tab.w - 16, icon_room + page.width(option.label, font) + 1), tab.h);
        icon(page, option.icon, words.cut_left(23, icon_room - 23).centre(), 23, ink);
        label(page, option.label, words, {font, ink});
    }
}

void stepper(Page& page, const std::string& id, Rect box, const std::string& value, const Step& less,
             const Step& more) {
    well(page, box.inset(2), 12);
    step_button(page, id + "-less", box.cut_left(theme::finger, 4), less, "minus", value);
    step_button(page, id + "-more", box.cut_right(theme::finger, 4), more, "plus", value);
    label(page, value, box, centred(theme::bold(18)));
}

void pager(Page& page, const std::string& id, Rect box, const std::string& place, const Step& previous,
           const Step& next) {
    step_button(page, id + "-previous", box.cut_left(theme::finger, 4), previous, "previous", place);
    step_button(page, id + "-next", box.cut_right(theme::finger, 4), next, "next", place);
    label(page, place, box, centred(theme::bold(), theme::soft_ink));
}

void toggle(Page& page, Control control, bool on) {
    control.meaning = {Meaning::Role::toggle, on ? 1 : 0};
    const Look look = page.add(control);
    Rect room = control.box;
    const Rect track = room.cut_left(72, 12).centred(72, 40);
    if (look.focused) {
        focus_ring(page, track, track.h / 2);
    }
    framed(page, track, track.h / 2, on ? theme::teal : theme::track,
           look.hovered ? theme::gold : theme::soft_ink.faded(on ? 0 : 0.8), look.hovered ? 2.5 : 1.5);
    const Rect knob = Rect{on ? track.right() - track.h : track.x, track.y, track.h, track.h}.inset(5);
    page.draw(Panel{knob.moved(0, 1.5), knob.w / 2, theme::night.faded(0.35)});
    page.draw(Panel{knob, knob.w / 2, white, theme::paper_shade});
    if (on) {
        icon(page, "check", knob.centre(), 17, theme::teal);
    }
    label(page, on ? tr("On") : tr("Off"), room, {theme::bold()});
}

void slider(Page& page, const Slider& model, Colour fill) {
    const Rect track = model.box.centred(model.box.w - knob_size, 10);
    const Look look = page.add(slider_control(model, track));
    const double part = static_cast<double>(model.value) / std::max(1, model.last);
    const Rect knob = Rect::around({track.x + track.w * part, track.centre().y}, knob_size, knob_size);
    bar(page, track, part, fill);
    if (look.focused) {
        focus_ring(page, knob, knob_size / 2);
    }
    page.draw(Panel{knob.moved(0, 2), knob_size / 2, theme::night.faded(0.35)});
    page.draw(Panel{knob, knob_size / 2, look.hovered ? lighter(theme::gold, 0.6) : white, theme::paper_shade,
                    fill, 4});
}

std::optional<int> slid_by(const KeyPressed& input, int value, int last) {
    const int stride = input.shift ? std::max(1, last / 10) : 1;
    switch (input.key) {
    case Key::left:
        return value - stride;
    case Key::right:
        return value + stride;
    case Key::home:
        return 0;
    case Key::end:
        return last;
    default:
        return std::nullopt;
    }
}

} // namespace pegs::ui
