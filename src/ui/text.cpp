#include "ui/text.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include <utility>

namespace pegs::ui {
namespace {

constexpr double line_spacing = 1.3;
constexpr double least_shrink = 0.72;
/// Half the height of a capital, in ems.
constexpr double baseline_drop = 0.37;

double smallest_size(Font font) {
    return std::max(theme::smallest_type, std::round(font.size * least_shrink));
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

/// Returns what did not fit on the lines that it added.
std::string break_word(const Ruler& ruler, std::string_view word, Font font, double width,
                       std::vector<std::string>& lines) {
    if (ruler.width(word, font) <= width) {
        return std::string(word);
    }
    std::string part;
    for (std::size_t at = 0; at < word.size(); at = next_character(word, at)) {
        const std::string character(word.substr(at, next_character(word, at) - at));
        if (!part.empty() && ruler.width(part + character, font) > width) {
            lines.push_back(std::exchange(part, {}));
        }
        part += character;
    }
    return part;
}

/// A number or a sign should not begin a line, so it takes with it the words that lead up to it: "Player 1",
/// "4 + 2".
std::string with_its_lead(const Ruler& ruler, std::string_view word, Font font, double width,
                          std::string& line) {
    std::string led(word);
    std::string kept = line;
    while (led.find_first_of("+0123456789") == 0 && !kept.ends_with(',')) {
        const std::size_t space = kept.rfind(' ');
        if (space == std::string::npos) {
            return std::string(word);
        }
        led.insert(0, kept.substr(space + 1) + ' ');
        kept.erase(space);
    }
    if (ruler.width(led, font) > width) {
        return std::string(word);
    }
    line = kept;
    return led;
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
            const std::string led =
                follows_space ? with_its_lead(ruler, word, font, width, lines.back()) : std::string(word);
            std::string rest = break_word(ruler, led, font, width, lines);
            lines.push_back(std::move(rest));
        }
    }
    return lines;
}

/// The widest of the parts between separators.
double widest(const Ruler& ruler, std::string_view text, const char* separators, Font font) {
    double most = 0;
    for (const auto part : split(text, separators)) {
        most = std::max(most, ruler.width(part, font));
    }
    return most;
}

/// Wrapped words, and the font that they came to.
struct Lines {
    std::vector<std::string> lines;
    Font font;

    double pitch() const { return std::round(font.size * line_spacing); }
    double height() const { return pitch() * std::max(1, count_of(lines)); }
};

Lines set_lines(const Page& page, const std::string& text, Font usual, double width) {
    Font font = page.enlarged(usual);
    width += 0.1;
    if (text.find('\n') == std::string::npos && page.ruler().width(text, font) <= width) {
        return {{text}, font};
    }
    if (const double word = widest(page.ruler(), text, " \n", font); word > width) {
        const double smallest = std::min(smallest_size(font), smallest_size(usual));
        const double fitted = std::floor(font.size * width / word);
        font.size = fitted >= smallest ? fitted : smallest_size(font);
    }
    return {break_lines(page.ruler(), text, font, width), font};
}

Rect put_line(Page& page, std::string text, Rect box, TextStyle style) {
    const double part = static_cast<int>(style.align) / 2.0;
    const double width = page.ruler().width(text, style.font);
    const Point at{box.x + box.w * part, box.centre().y + style.font.size * baseline_drop};
    page.draw(Text{std::move(text), at, style.font, style.colour, style.align});
    return {at.x - width * part, box.y, width, box.h};
}

Block one_line(std::string words, TextStyle style, double most_ems_needed) {
    const auto width = [=](const Page& page) {
        const double whole = page.width(words, style.font) + 1;
        return Span{std::min(whole, most_ems_needed * page.enlarged(style.font).size), whole};
    };
    return {width,
            [style](const Page& page, double /*width*/) { return Span{line_height(page, style.font)}; },
            [words = std::move(words), style](Page& page, Rect box) { label(page, words, box, style); }};
}

} // namespace

std::string cut_to_width(const Page& page, std::string text, Font font, double width) {
    return cut(page.ruler(), std::move(text), page.enlarged(font), width);
}

Rect label(Page& page, std::string text, Rect box, TextStyle style) {
    Font font = page.enlarged(style.font);
    std::string shown = text;
    if (const double natural = page.ruler().width(text, font); natural > box.w) {
        const double smallest = std::min(smallest_size(font), smallest_size(style.font));
        font.size = std::max(smallest, std::floor(font.size * box.w / natural));
        shown = cut(page.ruler(), text, font, box.w);
    }
    const Rect written = put_line(page, std::move(shown), box, {font, style.colour, style.align});
    page.read_out(std::move(text), written);
    return written;
}

void inscribe(Page& page, std::string text, Rect box, TextStyle style) {
    const double fitted = style.font.size * box.w / std::max(1.0, page.ruler().width(text, style.font));
    style.font.size = std::max(theme::smallest_type, std::floor(std::min(style.font.size, fitted)));
    page.read_out(text, box);
    put_line(page, std::move(text), box, style);
}

double line_height(const Page& page, Font font) {
    return Lines{.font = page.enlarged(font)}.height();
}

Block text(std::string words, TextStyle style) {
    // Anything narrower is a column of single words.
    constexpr double least_ems = 8;
    if (words.empty()) {
        return {};
    }
    const auto shared = std::make_shared<const std::string>(std::move(words));
    const auto width = [shared, style](const Page& page) {
        const Font font = page.enlarged(style.font);
        const double whole = widest(page.ruler(), *shared, "\n", font);
        const double least = least_ems * font.size;
        return Span{whole <= least ? whole : std::max(least, widest(page.ruler(), *shared, " \n", font)),
                    whole};
    };
    const auto height = [shared, style](const Page& page, double across) {
        return Span{set_lines(page, *shared, style.font, across).height()};
    };
    const auto paint = [shared, style](Page& page, Rect box) {
        page.read_out(*shared, box);
        Lines set = set_lines(page, *shared, style.font, box.w);
        box = box.centred(box.w, set.height());
        for (std::string& each : set.lines) {
            put_line(page, std::move(each), box.cut_top(set.pitch()), {set.font, style.colour, style.align});
        }
    };
    return {width, height, paint};
}

Block heading(const std::string& words, TextStyle style) {
    return text(words, style).read_as("").on([words](Page& page, Rect /*box*/) { page.title = words; });
}

Block name(std::string words, TextStyle style) {
    return one_line(std::move(words), style, 5.2).grown();
}

Block line(std::string words, TextStyle style) {
    return one_line(std::move(words), style, unlimited);
}

} // namespace pegs::ui
