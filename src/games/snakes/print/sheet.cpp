#include "games/snakes/print/sheet.hpp"

#include "base/text.hpp"
#include "games/snakes/art/board_drawing.hpp"
#include "games/snakes/art/jump_words.hpp"
#include "games/snakes/info/info.hpp"
#include "table/art/art.hpp"

#include <algorithm>

namespace pegs::snakes {
namespace {

using draw::Drawing;
using draw::Style;

constexpr double title_height = 42;
constexpr double rule_size = 10.5;
constexpr double rule_spacing = 15;
constexpr double section_gap = 10;
constexpr double caption_height = 16;
constexpr double largest_counter = 52;
constexpr double smallest_counter = 26;

/// Where the parts of a sheet go.
struct SheetLayout {
    Rect page;
    Rect title;
    Rect board;
    Rect rules;
    Rect tokens;
    std::vector<std::string> rule_lines;
    double board_scale = 1;
};

/// A line holds as many whole sentences as fit.
std::vector<std::string> rule_lines(const Rules& rules, const draw::Set& set, double width,
                                    const draw::Measure& ems) {
    std::vector<std::string> lines{tr(jump_words(set).printed_rule, rules.board.squares())};
    for (const std::string& sentence : info().rules_in_force(any(rules))) {
        const std::string longer = lines.back() + ' ' + sentence;
        if (ems(longer, draw::Typeface::body) * rule_size <= width) {
            lines.back() = longer;
        } else {
            lines.push_back(sentence);
        }
    }
    return lines;
}

SheetLayout lay_out(Rect page, Rect board, const Rules& rules, const draw::Set& set,
                    const draw::Measure& ems) {
    const Rect room = page.inset(draw::paper_margin);
    SheetLayout layout{.page = page, .rule_lines = rule_lines(rules, set, room.w, ems)};
    const double rules_height = rule_spacing * static_cast<double>(layout.rule_lines.size());
    const double tokens_height = caption_height + largest_counter;
    const double free = room.h - title_height - rules_height - tokens_height - 2 * section_gap;
    layout.board_scale = std::min(room.w / board.w, free / board.h);
    const double board_width = board.w * layout.board_scale;
    const double board_height = board.h * layout.board_scale;
    // The tokens stay at the foot, where cutting them off spoils nothing.
    const double spare = free - board_height;
    layout.title = {room.x, room.y + spare * 0.35, room.w, title_height};
    layout.board = {room.centre().x - board_width / 2, layout.title.y + title_height, board_width,
                    board_height};
    layout.rules = {room.x, layout.board.y + board_height + section_gap + std::min(spare / 4, section_gap),
                    room.w, rules_height};
    layout.tokens = {room.x, room.y + room.h - tokens_height, room.w, tokens_height};
    return layout;
}

SheetLayout best_layout(Paper paper, Rect board, const Rules& rules, const draw::Set& set,
                        const draw::Measure& ems) {
    const Rect page = draw::upright_page(paper);
    const SheetLayout upright = lay_out(page, board, rules, set, ems);
    const SheetLayout sideways = lay_out({0, 0, page.h, page.w}, board, rules, set, ems);
    return sideways.board_scale > upright.board_scale ? sideways : upright;
}

/// Discs that fit on a square, unless they would then be too small to pick up.
void add_counters(Drawing& page, const SheetLayout& layout, Style style) {
    constexpr double token_height = 48;
    const double across = std::clamp(art::BoardLayout::square_size * layout.board_scale * 0.9,
                                     smallest_counter, largest_counter);
    const double scale = across * 0.7 / token_height;
    for (int token = 0; token < draw::token_count; ++token) {
        const double from_middle = token - (draw::token_count - 1) / 2.0;
        const Point centre{layout.tokens.centre().x + from_middle * (across + section_gap),
                           layout.tokens.y + caption_height + across / 2};
        const draw::Path disc = draw::circle(centre, across / 2 - 0.5);
        if (style == Style::colour) {
            page.fill(disc, lighter(draw::token_colour(token), 0.78));
        }
        page.stroke(disc, draw::black, draw::Pen{0.6, {3, 2.6}});
        page.add(styled(draw::token(token, false), style), {centre + Point{0, 21.5 * scale}, scale});
    }
}

void add_words(Drawing& page, const SheetLayout& layout, const std::string& title, Style style,
               const draw::Measure& ems) {
    const auto write = [&](const std::string& text, double baseline, double size, draw::Typeface typeface) {
        const double fitting = layout.title.w / std::max(1.0, ems(text, typeface));
        page.label({text,
                    {layout.page.centre().x, baseline},
                    {typeface, std::min(size, fitting)},
                    style == Style::outline ? draw::black : draw::ink,
                    draw::Align::centre});
    };
    write(title, layout.title.y + 27, 28, draw::Typeface::display);
    double baseline = layout.rules.y + rule_size;
    for (const std::string& line : layout.rule_lines) {
        write(line, baseline, rule_size, draw::Typeface::body);
        baseline += rule_spacing;
    }
    write(tr("Cut out a token for each player."), layout.tokens.y + 9, 9, draw::Typeface::body_bold);
}

} // namespace

Drawing whole_board(const art::BoardPlan& plan, const draw::Set& set, Style style) {
    Drawing board =
        style == Style::outline ? art::board_outline(plan, set) : art::board_drawing(plan, set, false);
    board.add(styled(art::start_emblem(plan, set, tr("START")), style));
    board.add(styled(art::goal_emblem(plan, tr("GOAL")), style));
    return board;
}

std::string sheet_title(const Board& board) {
    constexpr std::size_t most_characters = 120;
    std::u32string points = code_points(board_name(board));
    // Neither XML nor PDF can hold the code points that Unicode keeps out of use.
    std::erase_if(points, [](char32_t point) {
        return (point & 0xFFFEU) == 0xFFFEU || (point >= 0xFDD0 && point <= 0xFDEF);
    });
    const std::string name = printable(to_utf8(points), most_characters);
    return name.empty() ? info().title() : name;
}

Drawing sheet(const Rules& rules, Design design) {
    if (rules.board.squares() > most_squares_on_paper) {
        throw std::runtime_error(tr("The board has {0} squares, and a page holds up to {1}. With more, they "
                                    "are too small to read or to play on.",
                                    rules.board.squares(), most_squares_on_paper));
    }
    const draw::Measure ems = draw::paper_measure();
    const art::BoardPlan plan(rules.board, rules.start == 0);
    const Rect edges = plan.layout().bounds().inset(-1);
    const SheetLayout layout = best_layout(design.paper, edges, rules, *design.set, ems);
    const double scale = layout.board_scale;
    Drawing page(layout.page);
    add_words(page, layout, sheet_title(rules.board), design.style, ems);
    page.add(whole_board(plan, *design.set, design.style),
             {{layout.board.x - edges.x * scale, layout.board.y - edges.y * scale}, scale});
    add_counters(page, layout, design.style);
    return page;
}

} // namespace pegs::snakes
