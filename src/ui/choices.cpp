#include "ui/choices.hpp"

#include "base/translate.hpp"

namespace pegs::ui {
namespace {

Block step_button(const std::string& id, const Step& step, const std::string& icon,
                  const std::string& value) {
    Control control{id, step.label, step.press, step.press != nullptr};
    control.meaning = {.role = Meaning::Role::step, .context = value};
    return icon_button(control, icon);
}

void chosen_tick(Page& page, Rect box) {
    const Point corner{box.right() - 2, box.y + 4};
    disc(page, corner, 19, theme::gold, theme::soft_ink, 1.5);
    icon(page, "check", corner, 12, theme::ink);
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
            .press = [] {},
            .enabled = model.last > 0,
            .drag = drag,
            .key = key,
            .meaning = {Meaning::Role::slider, model.value, model.last, model.shown}};
}

Block tab(const Control& control, const Option& option, bool is_open, Caption caption) {
    const Colour ink = is_open ? theme::cream : theme::ink;
    const Block picture = icon(option.icon, caption == Caption::below ? 20 : 23, ink);
    const Block face = caption == Caption::below
                           ? column({picture, line(option.label, centred(theme::bold(13), ink))}).middle()
                           : row({picture, text(option.label, {theme::bold(17), ink}).grown()}, 8).centre();
    const auto paint = [is_open](Page& page, Rect box, Look look, const Block& content) {
        if (look.focused) {
            focus_ring(page, box.inset(3), 11);
        }
        if (is_open || look.hovered) {
            page.draw(Panel{box.inset(3), 11, is_open ? theme::ink : theme::paper});
        }
        content.put(page, box);
    };
    return pressable(choice(control, is_open), face.padded(14, 8), paint).grown();
}

void put_switch(Page& page, Rect track, Look look, bool on) {
    if (look.focused) {
        focus_ring(page, track, track.h / 2);
    }
    framed(page, track, track.h / 2, on ? theme::teal : theme::track,
           look.hovered ? theme::gold : theme::soft_ink.faded(on ? 0 : 0.8), look.hovered ? 2.5 : 1.5);
    const Rect knob = Rect{on ? track.right() - track.h : track.x, track.y, track.h, track.h}.inset(5);
    page.draw(Panel{knob.moved(0, 1.5), knob.w / 2, theme::night.faded(0.35)});
    page.draw(Panel{knob, knob.w / 2, white, theme::paper_shade});
    if (on) {
        icon(page, "check", knob.centre(), 16, theme::teal);
    }
}

} // namespace

Block tile(const Control& control, const Block& content, std::optional<bool> is_chosen) {
    const bool chosen = is_chosen.value_or(false);
    const auto paint = [chosen](Page& page, Rect box, Look look, const Block& inside) {
        constexpr double radius = 14;
        constexpr double lip = 4;
        const bool lit = chosen || look.hovered;
        const Colour edge = lit ? theme::gold_edge : theme::paper_edge;
        const Rect face = box.inset(0, lip / 2);
        const double sink = look.pressed ? lip / 2 : -lip / 2;
        if (look.focused) {
            focus_ring(page, box, radius);
        }
        page.draw(Panel{face.moved(0, lip / 2), radius, edge});
        page.draw(Panel{face.moved(0, sink), radius, lighter(theme::gold, chosen ? 0.4 : 0.95),
                        lit ? lighter(theme::gold, 0.2) : theme::paper_shade, edge, lit ? 2 : 1.3});
        inside.put(page, box.moved(0, sink));
        if (chosen) {
            chosen_tick(page, box);
        }
    };
    return pressable(is_chosen ? choice(control, chosen) : control, content.padded(10, 8), paint);
}

Block segmented(const std::vector<Option>& options, int chosen, const std::function<void(int)>& choose) {
    const auto under_heading = [=](const std::string& heading) {
        const Blocks parts = tabulated(count_of(options), [&](int place) {
            const Option& option = nth(options, place);
            const bool is_chosen = place == chosen;
            const Control control = described({option.id, option.label, [=] { choose(place); }}, heading);
            const Block part = button(choice(control, is_chosen),
                                      {is_chosen ? ButtonKind::resume : ButtonKind::paper, option.icon});
            return (is_chosen ? part.under(chosen_tick) : part).grown();
        });
        return fitting({panes(parts, 8), grid(parts, 8)});
    };
    // Each option is described by the words that were read last.
    return under_heading("").put_by([under_heading](Page& page, Rect box) {
        const bool headed =
            !page.readings().empty() && page.readings().back().place == page.controls().size();
        under_heading(headed ? page.readings().back().text : "").put(page, box);
    });
}

Block tabs(const std::vector<Option>& options, int open, const std::function<void(int)>& choose) {
    const auto captioned = [&](Caption caption) {
        return tabulated(count_of(options), [&](int place) {
            const Option& option = nth(options, place);
            return tab({option.id, option.label, [=] { choose(place); }, true, place == open}, option,
                       place == open, caption);
        });
    };
    const Blocks stacked = captioned(Caption::below);
    return fitting({panes(captioned(Caption::beside)), panes(stacked), grid(stacked)})
        .on([](Page& page, Rect box) {
            page.draw(Panel{box, 14, theme::track});
        });
}

Block stepper(const std::string& id, const std::string& value, const Step& less, const Step& more) {
    return row({step_button(id + "-less", less, "minus", value),
                text(value, centred(theme::bold(18))).wide({36, 84}).grown(),
                step_button(id + "-more", more, "plus", value)},
               6)
        .on([](Page& page, Rect box) {
            page.draw(Panel{box.inset(2), 12, theme::track.faded(0.6)});
        });
}

Block stepper(const std::string& id, const std::string& text, const Dial& dial, int (*stride)(int)) {
    const auto step_to = [&](int wanted) {
        const int next = std::clamp(wanted, dial.low, dial.high);
        return next == dial.value ? std::function<void()>() : std::bind_front(dial.set, next);
    };
    return stepper(id, text, {tr("Fewer"), step_to(dial.value - stride(dial.value - 1))},
                   {tr("More"), step_to(dial.value + stride(dial.value))});
}

Block pager(const std::string& id, const Block& between, const Step& previous, const Step& next) {
    return row({step_button(id + "-previous", previous, "previous", ""), between.grown(),
                step_button(id + "-next", next, "next", "")},
               8);
}

Block toggle(Control control, bool on) {
    control.meaning = {Meaning::Role::toggle, on ? 1 : 0};
    constexpr Size track{60, 36};
    const Block words =
        one_of({line(tr("Off"), {theme::bold()}), line(tr("On"), {theme::bold()})}, on ? 1 : 0);
    const Block content =
        row({painted({track.w}, {track.h}, [](Page& /*page*/, Rect /*box*/) {}), words}, 12);
    return pressable(control, content, [=](Page& page, Rect box, Look look, const Block& inside) {
        put_switch(page, Rect(box).cut_left(track.w).centred(track.w, track.h), look, on);
        inside.put(page, box);
    });
}

Block slider(const Slider& model, Colour fill) {
    const auto paint = [model, fill](Page& page, Rect box) {
        const Rect track = box.centred(box.w - knob_size, 10);
        const Look look = page.add(slider_control(model, track), box);
        const double part = static_cast<double>(model.value) / std::max(1, model.last);
        const Rect knob = Rect::around({track.x + track.w * part, track.centre().y}, knob_size, knob_size);
        bar(part, fill, track.h).put(page, track);
        if (look.focused) {
            focus_ring(page, knob, knob_size / 2);
        }
        page.draw(Panel{knob.moved(0, 2), knob_size / 2, theme::night.faded(0.35)});
        page.draw(Panel{knob, knob_size / 2, look.hovered ? lighter(theme::gold, 0.6) : white,
                        theme::paper_shade, fill, 4});
    };
    return painted({120, 200}, {theme::finger}, paint).grown();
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
