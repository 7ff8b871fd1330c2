#include "games/snakes/art/board_drawing.hpp"

#include "games/snakes/art/snake.hpp"
#include "table/art/art.hpp"

namespace pegs::snakes::art {
namespace {

constexpr Rect card_picture{-220, -100, 440, 200};
constexpr Rect lesson_picture{-110, -65, 220, 130};
constexpr int heart_token = 0;
constexpr int star_token = 1;

/// A few rows of blank squares in a frame, centred on the origin.
struct ToyBoard {
    int columns = 0;
    int rows = 0;
    Point square;

    Rect squares() const {
        return {-columns * square.x / 2, -rows * square.y / 2, columns * square.x, rows * square.y};
    }
    Path tile(int column, int row) const {
        const Rect box{squares().x + column * square.x, squares().y + row * square.y, square.x, square.y};
        return rounded_box(box.inset(0.6), 3);
    }
};

Drawing toy_board(const Set& set, const ToyBoard& board, double thickness, bool shadow) {
    const Rect frame = board.squares().inset(-9);
    Drawing drawing(frame.inset(-(thickness + 15)));
    drawing.add(slab(set.material, frame.w, frame.h, 13, thickness, 2, shadow), {{frame.x, frame.y}});
    drawing.outline(rounded_box(board.squares().inset(-1.2), 4.5), set.chequer.floor, set.material.edge, 1.5);
    for (int row = 0; row < board.rows; ++row) {
        for (int column = 0; column < board.columns; ++column) {
            drawing.fill(board.tile(column, row), (row + column) % 2 == 0
                                                      ? set.chequer.even.at(to_size(board.rows - 1 - row))
                                                      : set.chequer.odd);
        }
    }
    return drawing;
}

Drawing lesson_board(const Set& set) {
    Drawing drawing(lesson_picture);
    drawing.add(toy_board(set, {3, 2, {67, 53.5}}, 4, false), {{0, -2}});
    return drawing;
}

/// Points up until it is turned.
Drawing lesson_arrow(Colour colour) {
    const Path arrow =
        rounded_polygon({{0, -32}, {18, -9}, {7, -9}, {7, 30}, {-7, 30}, {-7, -9}, {-18, -9}}, 3);
    Drawing drawing({-21, -35, 42, 68});
    drawing.stroke(arrow, white, 5);
    drawing.outline(arrow, linear(evenly({lighter(colour, 0.15), colour})), darker(colour, 0.4), 1.3);
    return drawing;
}

constexpr Transform card_tilt{{0, -8}, 0.95, -2.5};

} // namespace

Drawing menu_board(const Set& set) {
    constexpr ToyBoard board{7, 3, {54, 50}};
    constexpr Colour goal_star{0xB8432A};
    Drawing scene = toy_board(set, board, 6, true);
    scene.fill(board.tile(6, 0), goal_square);
    scene.outline(star({162, -49}, 14), goal_star, goal_star, 3);
    scene.add(climb(set, {-112, 46}, {-58, -50}));
    scene.add(climb(set, {162, 46}, {112, -48}));
    Drawing drawing(card_picture);
    drawing.add(scene, card_tilt);
    return drawing;
}

Drawing menu_snake(const Set& set, Stir stir) {
    const Curve spine(
        {{24, -33}, {11, -19}, {22, 2}, {36, 22}, {16, 42}, {-12, 28}, {-26, 10}, {-48, 22}, {-58, 42}});
    const SnakeSkin skin = set.trim == Trim::plain ? SnakeSkin::green_diamonds : SnakeSkin::orange_chevrons;
    Drawing drawing({-95, -95, 185, 170});
    drawing.add(slide(set, spine, skin, Style::colour, stir),
                {card_tilt.translate, 1.3 * card_tilt.scale, card_tilt.degrees});
    return drawing;
}

Drawing ladder_lesson(const Set& set) {
    Drawing drawing = lesson_board(set);
    drawing.add(climb(set, {-50, 26}, {6, -33}));
    drawing.add(token(heart_token, true), {{-80, 46}, 1});
    drawing.add(lesson_arrow({0x0C8F62}), {{46, 2}, 1.1, 42});
    return drawing;
}

Drawing snake_lesson(const Set& set) {
    Drawing drawing = lesson_board(set);
    drawing.add(
        slide(set, Curve({{-30, -30}, {-8, -24}, {-6, -2}, {-12, 20}, {8, 36}, {36, 28}, {58, 38}, {80, 32}}),
              SnakeSkin::orange_chevrons));
    drawing.add(token(star_token, true), {{-83, -6}, 0.92});
    drawing.add(lesson_arrow({0xB8432A}), {{48, -17}, 1, 135});
    return drawing;
}

} // namespace pegs::snakes::art
