// The high-contrast look: a black table, white cards, and a firm line round everything.
#include "ui/page.hpp"

namespace pegs::ui {
namespace {

/// From 0 to 1.
double brightness(Colour colour) {
    const auto level = [&](unsigned shift) { return ((colour.rgb >> shift) & 0xFFU) / 255.0; };
    return 0.3 * level(16) + 0.59 * level(8) + 0.11 * level(0);
}

Colour towards(Colour colour, std::uint32_t rgb, double part) {
    return mix(colour, {rgb, colour.opacity}, part);
}

/// Some of the hue stays, since red still means a warning.
Colour stark_ink(Colour ink) {
    return brightness(ink) < 0.6 ? towards({ink.rgb}, 0, 0.65) : towards({ink.rgb}, white.rgb, 0.7);
}

Colour stark_fill(Colour fill) {
    if (brightness(fill) > 0.88) {
        return towards(fill, white.rgb, 0.8);
    }
    return brightness(fill) < 0.5 ? towards(fill, 0, 0.35) : fill;
}

Panel stark_panel(Panel panel, Size page) {
    constexpr Colour black{0};
    const double side = std::min(panel.box.w, panel.box.h);
    const bool pale = panel.fill.opacity > 0.5 && brightness(panel.fill) > 0.6;
    if (panel.box.w >= page.w && panel.box.h >= page.h) {
        panel.fill = black.faded(0.9);
    } else if (pale && side <= 2) {
        panel.fill = black;
    } else if (pale && side >= 9 && panel.radius > 0) {
        panel.border = panel.border.opacity > 0 ? towards({panel.border.rgb}, 0, 0.7) : black;
        panel.border_width = std::max(panel.border_width, 1.5);
    } else if (panel.border.opacity > 0) {
        panel.border.opacity = 1;
    }
    panel.fill = stark_fill(panel.fill);
    if (panel.fill_bottom) {
        panel.fill_bottom = stark_fill(*panel.fill_bottom);
    }
    return panel;
}

} // namespace

Mark in_high_contrast(Mark mark, Size page) {
    if (std::holds_alternative<Backdrop>(mark)) {
        return Panel{.box = {0, 0, page.w, page.h}, .fill = {0}};
    }
    if (auto* panel = std::get_if<Panel>(&mark)) {
        *panel = stark_panel(*panel, page);
    } else if (auto* text = std::get_if<Text>(&mark)) {
        text->colour = stark_ink(text->colour);
    } else if (auto* image = std::get_if<Image>(&mark); image != nullptr && image->tint != white) {
        image->tint = stark_ink(image->tint);
    }
    return mark;
}

} // namespace pegs::ui
