#include "games/snakes/view/board_view.hpp"

#include "base/translate.hpp"
#include "games/snakes/art/board_drawing.hpp"
#include "table/artwork.hpp"
#include "ui/text.hpp"
#include "ui/widgets.hpp"

namespace pegs::snakes {

std::string square_id(int number) {
    return fmt::format("square-{}", number);
}

BoardView::BoardView(const Rules& rules, const BoardView* earlier)
    : key_(fmt::format(
          "board {} {} {}",
          std::hash<std::string>()((earlier != nullptr ? earlier->key_ : "") + rules.board.text()),
          rules.board.columns(), rules.start)),
      plan_(std::make_shared<const art::BoardPlan>(rules.board, rules.start == 0,
                                                   earlier != nullptr ? earlier->plan_.get() : nullptr)),
      box_(earlier != nullptr ? earlier->box_ : Rect{}) {}

void BoardView::put_part(ui::Page& page, const std::string& name, std::function<draw::Drawing()> make,
                         double opacity) const {
    put_drawing(page, key_ + name, std::move(make), box_.corner(), scale(), opacity);
}

Size BoardView::size() const {
    const Rect bounds = plan_->layout().bounds();
    return {bounds.w, bounds.h};
}

Rect BoardView::square(int number) const {
    const Rect box = plan_->layout().square(number);
    return Rect::around(on_page(box.centre()), box.w * scale(), box.h * scale());
}

std::optional<int> BoardView::square_at(Point at) const {
    return plan_->layout().square_at((at - box_.corner()) * (1 / scale()));
}

std::optional<int> BoardView::square_beside(int number, Point step) const {
    const Rect box = plan_->layout().square(number);
    return plan_->layout().square_at(box.centre() + Point{step.x * box.w, step.y * box.h});
}

void BoardView::put_preview(ui::Page& page, Jump jump, double opacity) const {
    const auto make = [plan = plan_, jump] { return art::jump_preview(plan->layout(), jump); };
    put_part(page, fmt::format(" preview {} {}", jump.from, jump.to), make, opacity);
}

void BoardView::put_board(ui::Page& page, const std::vector<int>& taken) const {
    put_part(page, "", [plan = plan_] { return art::board_drawing(*plan); });
    put_emblems(page, taken);
}

void BoardView::put_in_layers(ui::Page& page) const {
    put_layers(page, 0);
    put_emblems(page, {});
}

void BoardView::put_layers(ui::Page& page, int first) const {
    std::vector<art::Layer> layers = art::board_layers(*plan_);
    for (int place = first; place < std::ssize(layers); ++place) {
        art::Layer& layer = nth(layers, place);
        std::string key = layer.key.empty() ? fmt::format("{} layer {}", key_, place) : "board " + layer.key;
        put_drawing(
            page, std::move(key), [kept = plan_, draw = std::move(layer.draw)] { return draw(); },
            box_.corner(), scale());
    }
}

void BoardView::put_emblems(ui::Page& page, const std::vector<int>& taken) const {
    if (plan_->layout().has_start_pad() || std::ranges::count(taken, 1) == 0) {
        const std::string word = tr("START");
        put_part(page, "  start " + word, [plan = plan_, word] { return art::start_emblem(*plan, word); });
    }
    if (std::ranges::count(taken, plan_->layout().squares()) == 0) {
        const std::string word = tr("GOAL");
        put_part(page, "  goal " + word, [plan = plan_, word] { return art::goal_emblem(*plan, word); });
    }
}

void BoardView::outline(ui::Page& page, int number, Colour colour) const {
    const double width = std::clamp(3.5 * scale(), 2.5, 5.0);
    const Rect box = square(number).inset(-width / 2);
    ui::framed(page, box.inset(-1.5), 2.5 * width + 1.5, transparent, white, 3);
    ui::framed(page, box, 2.5 * width, colour.faded(0.13), darker(colour, 0.12), width);
    put_number(page, number);
}

void BoardView::put_badge(ui::Page& page, int number, const std::string& text, Colour fill) const {
    const Rect box = square(number);
    const double height = std::clamp(box.w * 0.46, 21.0, 40.0);
    const ui::Font font = theme::bold(std::max(15.0, height * 0.6));
    const double width = std::max(height, page.width(text, font) + height * 0.4);
    // On a tiny square the badge leans out, to leave some of the number clear.
    const double margin = std::clamp(box.w / 2 - height + 2, -2.0, 3.0);
    const Rect pill{box.right() - width - margin, box.bottom() - height - margin, width, height};
    ui::framed(page, pill, height / 2, fill, theme::ink, 1.8);
    ui::label(page, text, pill, ui::centred(font));
}

void BoardView::put_trail(ui::Page& page, int from, int to) const {
    const double size = std::clamp(11 * scale(), 7.0, 15.0);
    const Point span = square(to).centre() - square(from).centre();
    const int dots = std::max(3, static_cast<int>(length(span) / (2 * size)));
    for (int dot = 1; dot <= dots; ++dot) {
        const Point centre = on_page(plan_->along_jump(from, dot / static_cast<double>(dots)));
        ui::disc(page, centre, size, theme::gold, theme::ink, 1.5);
    }
    const Rect ring = square(to).inset(-1);
    ui::framed(page, ring, ring.w / 2, transparent, theme::ink, 6);
    ui::framed(page, ring.inset(1.2), ring.w / 2 - 1.2, transparent, theme::gold, 3.6);
    put_number(page, to);
}

void BoardView::put_number(ui::Page& page, int number) const {
    if (number > 0) {
        put_part(page, fmt::format(" number {}", number),
                 [plan = plan_, number] { return art::number_tag_drawing(*plan, number); });
    }
}

void Thumbnail::put(ui::Page& page, Rect box, const Rules& rules) {
    if (!view_ || drawn_.board != rules.board || drawn_.start != rules.start) {
        drawn_ = rules;
        view_.emplace(rules);
    }
    view_->place(box.fitted(view_->size()));
    view_->put_board(page);
}

} // namespace pegs::snakes
