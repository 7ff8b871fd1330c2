#include "ui/text.hpp"

#include <utility>

namespace pegs::ui {
namespace {

constexpr double line_spacing = 1.32;
/// Larger text closes up its lines before it gives up its size.
constexpr double tight_line_spacing = 1.15;
constexpr double least_shrink = 0.72;
constexpr double smallest_type = 13;
/// Half the height of a capital, in ems.
constexpr double baseline_drop = 0.37;

double smallest_size(Font font) {
    return std::min(font.size, std::max(smallest_type, font.size * least_shrink));
}

/// A number at the end stays, since it may be all that tells one name from another.
std::string cut_ending(const std::string& text) {
    constexpr std::size_t longest_kept = 3;
    const std::size_t space = text.find_last_not_of("0123456789");
    const bool numbered = space != std::string::npos && text[space] == ' ' && space + 1 < text.size();
    return numbered && text.size() - space <= longest_kept ? "…" + text.substr(space) : "…";
}

std::string cut(const Ruler& ruler, std::string text, Font font, double width) {
    if (ruler.width(text, font) <= width) {
        return text;
    }
    const std::string ending = cut_ending(text);
    std::size_t end = 0;
    while (end < text.size() &&
           ruler.width(text.substr(0, next_character(text, end)) + ending, font) <= width) {
        end = next_character(text, end);
    }
    text.erase(end);
    return text + ending;
}

std::vector<std::string> break_lines(const Ruler& ruler, std::string_view text, Font font, double width) {
    std::vector<std::string> lines;
    for (bool may_join = false; !text.empty();) {
        const std::string_view word = text.substr(0, text.find_first_of(" \n"));
        const bool follows_space = std::exchange(may_join, text.substr(word.size()).starts_with(' '));
        text.remove_prefix(std::min(text.size(), word.size() + 1));
        if (follows_space && ruler.width(lines.back() + ' ' + std::string(word), font) <= width) {
            lines.back().append(" ").append(word);
        } else {
            lines.emplace_back(word);
        }
    }
    return lines;
}

/// The style's font is the size to try first.
Rect set_line(Page& page, std::string text, Rect box, TextStyle style, double smallest) {
    const Ruler& ruler = page.ruler();
    if (const double natural = ruler.width(text, style.font); natural > box.w) {
        style.font.size = std::max(smallest, std::floor(style.font.size * box.w / natural));
        text = cut(ruler, std::move(text), style.font, box.w);
    }
    const double part = static_cast<int>(style.align) / 2.0;
    const double width = ruler.width(text, style.font);
    const Point at{box.x + box.w * part, box.centre().y + style.font.size * baseline_drop};
    page.draw(Text{std::move(text), at, style.font, style.colour, style.align});
    return {at.x - width * part, box.y, width, box.h};
}

} // namespace

std::string cut_to_width(const Page& page, std::string text, Font font, double width) {
    return cut(page.ruler(), std::move(text), font, width);
}

Rect label(Page& page, std::string text, Rect box, TextStyle style) {
    const double smallest = smallest_size(style.font);
    style.font = page.enlarged(style.font);
    const Rect written = set_line(page, text, box, style, smallest);
    page.read_out(std::move(text), written);
    return written;
}

Rect heading(Page& page, const std::string& text, Rect box, TextStyle style) {
    page.title = text;
    Rect written;
    page.read_as("", [&] { written = label(page, text, box, style); });
    return written;
}

std::vector<std::string> wrap(const Page& page, std::string_view text, Font font, double width) {
    return break_lines(page.ruler(), text, page.enlarged(font), width);
}

void paragraph(Page& page, std::string_view text, Rect box, TextStyle style, Hang hang) {
    page.read_out(std::string(text), box);
    const double smallest = smallest_size(style.font);
    style.font = page.enlarged(style.font);
    const double spacing = page.larger_text() ? tight_line_spacing : line_spacing;
    const auto lines_that_fit = [&] {
        return static_cast<std::size_t>(std::max(1.0, box.h / (style.font.size * spacing)));
    };
    std::vector<std::string> lines = break_lines(page.ruler(), text, style.font, box.w);
    while (lines.size() > lines_that_fit() && style.font.size > smallest) {
        style.font.size = std::max(smallest, std::ceil(style.font.size) - 1);
        lines = break_lines(page.ruler(), text, style.font, box.w);
    }
    // What still has no room joins the last line, which ends in an ellipsis.
    for (; lines.size() > lines_that_fit(); lines.pop_back()) {
        lines[lines.size() - 2].append(" ").append(lines.back());
    }
    const double pitch = std::clamp(box.h / std::max(1.0, static_cast<double>(lines.size())),
                                    style.font.size * spacing, style.font.size * line_spacing);
    Rect rest = hang == Hang::top ? box : box.centred(box.w, pitch * static_cast<double>(lines.size()));
    for (std::string& line : lines) {
        set_line(page, std::move(line), rest.cut_top(pitch), style,
                 std::min(smallest, smallest_size(style.font)));
    }
}

} // namespace pegs::ui
