#include "ui/text.hpp"

namespace pegs::ui {
namespace {

constexpr double line_spacing = 1.32;
constexpr double least_shrink = 0.72;
constexpr double smallest_type = 13;
/// Half the height of a capital, in ems.
constexpr double baseline_drop = 0.37;

double smallest_size(Font font) {
    return std::min(font.size, std::max(smallest_type, font.size * least_shrink));
}

} // namespace

std::string cut_to_width(const Page& page, std::string text, Font font, double width) {
    if (page.width(text, font) <= width) {
        return text;
    }
    std::size_t end = 0;
    while (end < text.size() && page.width(text.substr(0, next_character(text, end)) + "…", font) <= width) {
        end = next_character(text, end);
    }
    text.erase(end);
    return text + "…";
}

Rect label(Page& page, std::string text, Rect box, TextStyle style) {
    if (const double natural = page.width(text, style.font); natural > box.w) {
        style.font.size = std::max(smallest_size(style.font), std::floor(style.font.size * box.w / natural));
        text = cut_to_width(page, std::move(text), style.font, box.w);
    }
    const double part = static_cast<int>(style.align) / 2.0;
    const double width = page.width(text, style.font);
    const Point at{box.x + box.w * part, box.centre().y + style.font.size * baseline_drop};
    page.draw(Text{std::move(text), at, style.font, style.colour, style.align});
    return {at.x - width * part, box.y, width, box.h};
}

std::vector<std::string> wrap(const Page& page, std::string_view text, Font font, double width) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find(' '));
        text.remove_prefix(std::min(text.size(), word.size() + 1));
        if (!lines.empty() && page.width(lines.back() + ' ' + std::string(word), font) <= width) {
            lines.back().append(" ").append(word);
        } else {
            lines.emplace_back(word);
        }
    }
    return lines;
}

void paragraph(Page& page, std::string_view text, Rect box, TextStyle style, Hang hang) {
    const double smallest = smallest_size(style.font);
    const auto lines_that_fit = [&] {
        return static_cast<std::size_t>(std::max(1.0, box.h / (style.font.size * line_spacing)));
    };
    std::vector<std::string> lines = wrap(page, text, style.font, box.w);
    while (lines.size() > lines_that_fit() && style.font.size - 1 >= smallest) {
        style.font.size -= 1;
        lines = wrap(page, text, style.font, box.w);
    }
    // What still has no room joins the last line, which ends in an ellipsis.
    for (; lines.size() > lines_that_fit(); lines.pop_back()) {
        lines[lines.size() - 2].append(" ").append(lines.back());
    }
    const double pitch = style.font.size * line_spacing;
    Rect rest = hang == Hang::top ? box : box.centred(box.w, pitch * static_cast<double>(lines.size()));
    for (std::string& line : lines) {
        label(page, std::move(line), rest.cut_top(pitch), style);
    }
}

} // namespace pegs::ui
