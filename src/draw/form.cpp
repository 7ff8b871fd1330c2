#include "draw/form.hpp"

#include "base/text.hpp"
#include "base/translate.hpp"

#include <algorithm>

namespace pegs::draw {
namespace {

/// A copier loses a thinner line.
constexpr double form_line = 1;
constexpr Font answer_font{Typeface::body_bold, 15};

void put_task(Form& form, const std::string& task) {
    constexpr Font font{Typeface::body, 12};
    std::vector<std::string> lines;
    for (const std::string_view word : split(task, " ")) {
        if (!lines.empty() &&
            form.ems(lines.back() + ' ' + std::string(word), font.typeface) * font.size <= form.room.w) {
            lines.back().append(" ").append(word);
        } else {
            lines.emplace_back(word);
        }
    }
    for (const std::string& words : lines) {
        form.write(words, form.room.cut_top(17), font, Align::left);
    }
}

} // namespace

void Form::write(const std::string& text, Rect box, Font font, Align align) {
    font.size = std::min(font.size, box.w / std::max(0.1, ems(text, font.typeface)));
    page.label({text,
                {box.x + box.w * static_cast<int>(align) / 2, box.centre().y + font.size * 0.36},
                font,
                black,
                align});
}

void Form::frame(Rect box, double radius) {
    page.stroke(rounded_box(box, radius), black, form_line);
}

void Form::answer_box(const std::string& answer, Rect box) {
    frame(box, 5);
    if (is_key) {
        write(answer, box.inset(3, 0), answer_font);
    }
}

void Form::answer_line(const std::string& answer, Rect box) {
    page.stroke(line({box.x, box.bottom()}, {box.right(), box.bottom()}), black, form_line);
    if (is_key && !answer.empty()) {
        write(answer, box, {answer_font.typeface, 13});
    }
}

Drawing Handout::page(int number, const Measure& ems) const {
    // It keeps to what both papers have, so that either prints on the other.
    const Rect sheet = upright_page(paper);
    const Rect shared = upright_page(Paper::a4).overlap(upright_page(Paper::letter));
    Form form{Drawing(sheet),   sheet.centred(shared.w, shared.h).inset(paper_margin),
              number >= copies, seed,
              number % copies,  ems};
    Rect top = form.room.cut_top(30, 8);
    Rect corner = top.cut_right(210, 14);
    form.write(exercise.title, top, {Typeface::display, 23}, Align::left);
    if (form.is_key) {
        form.frame(corner, 8);
        form.write(tr("Answer key"), corner, {Typeface::display, 17});
    } else {
        form.write(tr("Name"), corner.cut_left(48, 2).moved(0, 6), {Typeface::body, 12}, Align::left);
        form.answer_line("", corner.inset(0, 3));
    }
    put_task(form, exercise.task);
    form.room.cut_top(10);
    const Rect foot = form.room.cut_bottom(12, 8);
    form.write("Pegs & Ladders", foot, {Typeface::display, 9}, Align::left);
    form.write(tr("Seed {0}, sheet {1}", seed, form.copy + 1), foot, {Typeface::body, 9}, Align::right);
    exercise.fill(form);
    return std::move(form.page);
}

std::string Handout::pdf() const {
    const Measure ems = paper_measure();
    return to_pdf(
        pages(), [&](int number) { return page(number, ems); }, exercise.title);
}

} // namespace pegs::draw
