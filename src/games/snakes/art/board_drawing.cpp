#include "games/snakes/art/board_drawing.hpp"

#include "base/text.hpp"
#include "table/art/art.hpp"

#include <algorithm>
#include <map>

namespace pegs::snakes::art {
namespace {

constexpr Colour pad_lettering{0xFFF1D4};

constexpr double frame_radius = 20;
constexpr double square_gap = 0.6;
constexpr double square_radius = 3.5;

/// Emblems are drawn this wide, round the origin.
constexpr double emblem_width = 34;

/// High contrast has its own, in any set.
Chequer chequer_of(const BoardLayout& layout, const Set& set) {
    constexpr Colour grey{0xDADADA};
    return layout.stark() ? Chequer{white, {grey, grey, grey}, black, usual_set().chequer.arrow, black}
                          : set.chequer;
}

Colour square_colour(const BoardLayout& layout, const Set& set, int number) {
    const Chequer chequer = chequer_of(layout, set);
    if (number == layout.squares() || number % 2 == 1) {
        return number == layout.squares() ? goal_square : chequer.odd;
    }
    const int row = (number - 1) / layout.columns();
    const double height = 2.0 * row / (layout.rows() - 1);
    const auto& [low, middle, high] = chequer.even;
    return height < 1 ? mix(low, middle, height) : mix(middle, high, height - 1);
}

Colour well_wall(const Set& set) {
    return darker(set.material.edge, 0.15);
}

/// A small arrowhead from each square into the next.
Path way_marks(const BoardLayout& layout) {
    Path marks;
    for (int number = 1; number < layout.squares(); ++number) {
        const Point from = layout.square(number).centre();
        const Point to = layout.square(number + 1).centre();
        const Point ahead = unit_step(to - from) * 3;
        const Point aside = quarter_turn(ahead) * 2;
        // They keep clear of the numbers, which lie at the top left.
        const Point at = lerp(from, to, 0.5) + (from.y == to.y ? Point{0, 4} : Point{10, 0});
        marks.append(polyline({at - ahead - aside, at + ahead, at - ahead + aside}));
    }
    return marks;
}

void add_frame_slab(Drawing& drawing, const Set& set, Rect top, unsigned grain, bool shadow,
                    Rect hidden = {}) {
    drawing.add(
        slab(set.material, top.w, top.h, frame_radius, BoardLayout::lip_height, grain, shadow, hidden),
        {.translate = {top.x, top.y}});
}

/// A tab with an inlay of felt, whose right end is tucked under the frame.
void add_start_pad(Drawing& drawing, const BoardLayout& layout, const Set& set, bool shadow) {
    const Rect pad = layout.square(0);
    Rect tab = pad.inset(-pad.x);
    tab.w += 2 * frame_radius;
    add_frame_slab(drawing, set, tab, 9, shadow);
    drawing.fill(rounded_box(pad.inset(-1.5), 12.5), well_wall(set));
    const Colour felt = set.felt(Felt::first);
    drawing.fill(rounded_box(pad, 11),
                 radial(evenly({lighter(felt, 0.14), darker(felt, 0.1)}), {0.5, 0.45}, 0.75));
}

/// The recess that holds the squares. It steps down where the last row is short.
void add_well(Drawing& drawing, const BoardLayout& layout, const Set& set) {
    constexpr double width = 2.2;
    constexpr double clearance = 1.7;
    const Rect all = layout.grid().inset(-clearance);
    const Rect goal = layout.square(layout.squares()).inset(-clearance);
    const bool ends_rightward = layout.rows() % 2 == 1;
    const double near = ends_rightward ? all.x : all.right();
    const double far = ends_rightward ? all.right() : all.x;
    std::vector<Point> corners{{far, all.bottom()}, {near, all.bottom()}, {near, all.y}};
    if (layout.squares() % layout.columns() == 0) {
        corners.push_back({far, all.y});
    } else {
        const double end = ends_rightward ? goal.right() : goal.x;
        const double step = all.y + BoardLayout::square_size;
        corners.insert(corners.end(), {{end, all.y}, {end, step}, {far, step}});
    }
    drawing.outline(rounded_polygon(corners, square_radius + clearance), chequer_of(layout, set).floor,
                    well_wall(set), width);
}

/// Fills a shape on each square in that square's colour. One path for each colour is far quicker to paint.
void fill_each_square(Drawing& drawing, const BoardLayout& layout, const Set& set,
                      Path (*shape)(const BoardLayout&, int)) {
    std::map<std::uint32_t, Path> by_colour;
    for (int number = 1; number <= layout.squares(); ++number) {
        by_colour[square_colour(layout, set, number).rgb].append(shape(layout, number));
    }
    for (const auto& [rgb, path] : by_colour) {
        drawing.fill(path, Colour{rgb});
    }
}

Path square_tile(const BoardLayout& layout, int number) {
    return rounded_box(layout.square(number).inset(layout.stark() ? 3 * square_gap : square_gap),
                       square_radius);
}

void add_squares(Drawing& drawing, const BoardLayout& layout, const Set& set) {
    fill_each_square(drawing, layout, set, square_tile);
    drawing.stroke(way_marks(layout), chequer_of(layout, set).number.faded(layout.stark() ? 0.8 : 0.3), 2.4);
    constexpr Colour glow{0xFFF3C4};
    const Rect goal = layout.square(layout.squares()).inset(1);
    const double below_number = (goal.h - layout.number_tag(layout.squares()).h) / 2 + 2;
    drawing.fill(ellipse({goal.centre().x, goal.bottom() - below_number}, goal.w / 2, below_number),
                 radial({{0, glow}, {0.45, glow.faded(0.6)}, {1, glow.faded(0)}}));
}

Drawing crown_emblem() {
    constexpr Colour edge{0x6F2413};
    Drawing crown({-19, -14, 38, 28});
    crown.outline(polygon({{-13, 11}, {-15.5, -6}, {-7, 1}, {0, -9}, {7, 1}, {15.5, -6}, {13, 11}}),
                  linear(evenly({{0xD9592F}, {0xB8432A}})), edge, 1.5);
    crown.stroke(line({-10.5, 7}, {10.5, 7}), Colour{0xFFE9A6}, 1.6);
    for (const Point pearl : {Point{-15.5, -6}, Point{0, -9}, Point{15.5, -6}}) {
        crown.outline(circle(pearl, 2.4), pad_lettering, edge, 1.2);
    }
    return crown;
}

Drawing arrow_emblem(Colour colour) {
    Drawing arrow({-17, -12, 34, 24});
    arrow.outline(polygon({{-15, -5}, {2, -5}, {2, -11}, {16, 0}, {2, 11}, {2, 5}, {-15, 5}}), colour, colour,
                  2);
    return arrow;
}

/// Sets `text` along the bottom of `box`, smaller if it has many letters.
void add_caption(Drawing& drawing, Rect box, const std::string& text, Colour colour) {
    constexpr double usual_size = 12.5;
    constexpr double letter_width = 0.74;
    constexpr double margin = 5.5;
    const int letters = count_of(code_points(text));
    if (letters > 0) {
        const double size = std::min(usual_size, (box.w - margin) / (letters * letter_width));
        drawing.label({text,
                       {box.centre().x, box.bottom() - margin},
                       {Typeface::body_bold, size},
                       colour,
                       Align::centre});
    }
}

Drawing square_emblem(const BoardPlan& plan, int number, const Drawing& emblem, const std::string& caption,
                      Colour pen) {
    constexpr double caption_height = 18;
    const Rect place = plan.emblem(number);
    const Rect square = plan.layout().square(number);
    Drawing drawing(square);
    drawing.add(emblem, {.translate = place.centre(), .scale = place.w / emblem_width});
    if (!plan.has_jump_end(number) && place.bottom() + caption_height <= square.bottom()) {
        add_caption(drawing, square, caption, pen);
    }
    return drawing;
}

Path number_pill(const BoardLayout& layout, int number) {
    constexpr double roundness = 0.42;
    const Rect tag = layout.number_tag(number);
    return rounded_box(tag, tag.h * roundness);
}

Label number_label(const BoardLayout& layout, const Set& set, int number) {
    constexpr double baseline = 0.39;
    const double size = layout.number_size();
    return {std::to_string(number),
            layout.number_tag(number).centre() + Point{0, size * baseline},
            {layout.stark() ? Typeface::body_bold : Typeface::display, size},
            number == layout.squares() && !layout.stark() ? ink : chequer_of(layout, set).number,
            Align::centre};
}

Drawing base_drawing(const BoardLayout& layout, const Set& set, bool shadow) {
    constexpr double shadow_reach = 15;
    Drawing drawing(layout.bounds().inset(-shadow_reach));
    if (layout.has_start_pad()) {
        add_start_pad(drawing, layout, set, shadow);
    }
    // The well covers all but the top row, which may be short.
    const Rect grid = layout.grid();
    const Rect under_well{BoardLayout::frame_width, BoardLayout::frame_width + BoardLayout::square_size,
                          grid.w, grid.h - BoardLayout::square_size};
    add_frame_slab(drawing, set, grid.inset(-BoardLayout::frame_width), 4, shadow, under_well.inset(3));
    drawing.add(trimming(set.trim, grid.inset(-BoardLayout::frame_width / 2 - 1)));
    add_well(drawing, layout, set);
    add_squares(drawing, layout, set);
    return drawing;
}

Drawing numbers_drawing(const BoardLayout& layout, const Set& set) {
    Drawing drawing(layout.grid());
    fill_each_square(drawing, layout, set, number_pill);
    for (int number = 1; number <= layout.squares(); ++number) {
        drawing.label(number_label(layout, set, number));
    }
    return drawing;
}

Drawing board_without(const BoardPlan& plan, const Set& set, bool shadow, int left_out) {
    Drawing drawing = base_drawing(plan.layout(), set, shadow);
    drawing.add(jumps_drawing(plan, set, Style::colour, left_out));
    drawing.add(numbers_drawing(plan.layout(), set));
    drawing.add(signposts_drawing(plan));
    return drawing;
}

} // namespace

Drawing board_drawing(const BoardPlan& plan, const Set& set, bool shadow) {
    return board_without(plan, set, shadow, 0);
}

Drawing board_patch(const BoardPlan& plan, const Set& set, const JumpRoute& route) {
    constexpr double rocket_room = 90;
    const Drawing board = board_without(plan, set, false, route.jump.from);
    return board.part(route.skin ? slide(set, route.curve, *route.skin).bounds()
                                 : Rect::around(route.curve.start(), rocket_room, rocket_room));
}

std::vector<Layer> board_layers(const BoardPlan& plan, const Set& set) {
    const BoardLayout& layout = plan.layout();
    const std::string grid = std::to_string(layout.squares()) + " in " + std::to_string(layout.columns()) +
                             (layout.has_start_pad() ? " with a pad" : "") + (layout.stark() ? " stark" : "");
    std::vector<Layer> layers = jump_layers(plan, set);
    layers.insert(layers.begin(), Layer{"base " + grid, [&] { return base_drawing(layout, set, true); }});
    layers.push_back({"numbers " + grid + ' ' + std::to_string(layout.number_size()),
                      [&] { return numbers_drawing(layout, set); }});
    layers.push_back({"", [&plan] { return signposts_drawing(plan); }});
    return layers;
}

Drawing board_outline(const BoardPlan& plan, const Set& set) {
    const BoardLayout& layout = plan.layout();
    Drawing drawing(layout.bounds().inset(-1));
    if (layout.has_start_pad()) {
        drawing.stroke(rounded_box(layout.square(0), 11), black, 2);
    }
    drawing.stroke(rounded_box(layout.grid().inset(-BoardLayout::frame_width), frame_radius), black, 2);
    Path squares;
    Path pills;
    for (int number = 1; number <= layout.squares(); ++number) {
        squares.append(rounded_box(layout.square(number), 0));
        pills.append(number_pill(layout, number));
        Label label = number_label(layout, set, number);
        label.colour = black;
        drawing.label(std::move(label));
    }
    drawing.stroke(squares, black, 0.9);
    drawing.stroke(way_marks(layout), black, 1.2);
    drawing.add(jumps_drawing(plan, set, Style::outline));
    drawing.fill(pills, white);
    drawing.add(traced(signposts_drawing(plan), 0.9));
    return drawing;
}

Drawing start_emblem(const BoardPlan& plan, const Set& set, const std::string& caption) {
    if (!plan.layout().has_start_pad()) {
        const Chequer chequer = chequer_of(plan.layout(), set);
        return square_emblem(plan, 1, arrow_emblem(chequer.arrow), caption, chequer.number);
    }
    const Rect tag = plan.layout().number_tag(0);
    Drawing drawing(plan.layout().square(0));
    drawing.add(arrow_emblem(goal_square), {.translate = {tag.centre().x, tag.y + 9}, .scale = 0.66});
    add_caption(drawing, tag, caption, pad_lettering);
    return drawing;
}

Drawing goal_emblem(const BoardPlan& plan, const std::string& caption) {
    return square_emblem(plan, plan.layout().squares(), crown_emblem(), caption, ink);
}

Drawing number_tag_drawing(const BoardPlan& plan, const Set& set, int number) {
    const BoardLayout& layout = plan.layout();
    Drawing drawing(layout.number_tag(number).inset(-1));
    if (number > 0) {
        drawing.fill(number_pill(layout, number), square_colour(layout, set, number));
        drawing.label(number_label(layout, set, number));
    }
    return drawing;
}

} // namespace pegs::snakes::art
