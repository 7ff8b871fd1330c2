#pragma once

#include "draw/drawing.hpp"
#include "draw/paper.hpp"

#include <cstdint>
#include <functional>
#include <string>

namespace pegs::draw {

/// One page of a worksheet, in black on white and in points. Its answers show only on the key.
struct Form {
    Drawing page;
    Rect room; ///< What the heading and the foot leave. It is alike on every paper.
    bool is_key = false;
    std::uint64_t seed = 0;
    int copy = 0;
    Measure ems;

    /// One line in the middle of the box's height, made smaller if it would not fit.
    void write(const std::string& text, Rect box, Font font, Align align = Align::centre);
    void frame(Rect box, double radius = 0);
    /// A box to write in.
    void answer_box(const std::string& answer, Rect box);
    /// A line to write on, along the foot of the box.
    void answer_line(const std::string& answer, Rect box);
};

/// What a kind of worksheet asks.
struct Exercise {
    std::string title;
    std::string task;
    /// It makes the same questions from the same seed and copy.
    std::function<void(Form&)> fill;
};

/// The worksheets of a class, and after them their keys.
struct Handout {
    static constexpr int most_copies = 100;

    Exercise exercise;
    Paper paper = Paper::a4;
    std::uint64_t seed = 0;
    int copies = 1;

    int pages() const { return 2 * copies; }
    /// Counted from 0.
    Drawing page(int number, const Measure& ems) const;
    std::string pdf() const;
};

} // namespace pegs::draw
