#include "ui/slider.hpp"

#include "ui/widgets.hpp"

namespace pegs::ui {
namespace {

constexpr double knob_size = 30;

std::optional<int> value_after(const KeyPressed& input, int value, int last) {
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
        const std::optional<int> wanted = value_after(input, value, last);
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
            .slides = true};
}

} // namespace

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

} // namespace pegs::ui
