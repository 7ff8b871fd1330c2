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
      board_(rules.board), routed_for_(earlier != nullptr ? earlier->routed_for_ : 0),
      routed_(std::make_shared<const art::BoardPlan>(
          rules.board, rules.start == 0, earlier != nullptr ? earlier->routed_.get() : nullptr, routed_for_)),
      box_(earlier != nullptr ? earlier->box_ : Rect{}) {}

void BoardView::place(Rect box, bool high_contrast, double number_size) {
    box_ = box;
    if (routed_->layout().legible(number_size, high_contrast) != plan_->layout()) {
        plan_ = std::make_shared<const art::BoardPlan>(routed_->legible(number_size, high_contrast));
    }
}

void BoardView::place(const ui::Page& page, Rect box) {
    constexpr double usual_size = 15;
    box_ = box;
    const double size = std::ceil(std::max(usual_size, theme::smallest_type / scale()) * page.text_scale());
    // Large numbers would hide the snakes' heads. There are only two sets of routes, so that the snakes keep
    // still as a window is resized.
    if (const double wanted = size > 22 ? 28 : 0; std::exchange(routed_for_, wanted) != wanted) {
        plan_ = routed_ =
            std::make_shared<const art::BoardPlan>(board_, plan_->layout().has_start_pad(), nullptr, wanted);
    }
    place(box, page.high_contrast(), size);
}

std::string BoardView::key() const {
    return fmt::format("{} {} {} {}", key_, routed_for_, plan_->layout().number_size(),
                       plan_->layout().stark());
}

void BoardView::put_part(ui::Page& page, const std::string& name,
                         std::function<draw::Drawing(const draw::Set&)> make, double opacity) const {
    put_of_set(page, key() + name, std::move(make), box_.corner(), scale(), opacity);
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
    const auto make = [plan = plan_, jump](const draw::Set& set) {
        return art::jump_preview(plan->layout(), set, jump);
    };
    put_part(page, fmt::format(" preview {} {}", jump.from, jump.to), make, opacity);
}

void BoardView::put_board(ui::Page& page, const std::vector<int>& taken) const {
    put_part(page, "", [plan = plan_](const draw::Set& set) { return art::board_drawing(*plan, set); });
    put_emblems(page, taken);
}

void BoardView::put_in_layers(ui::Page& page) const {
    put_layers(page, 0);
    put_emblems(page, {});
}

void BoardView::put_layers(ui::Page& page, int first) const {
    std::vector<art::Layer> layers = art::board_layers(*plan_, set_in(page.comfort()));
    for (int place = first; place < std::ssize(layers); ++place) {
        art::Layer& layer = nth(layers, place);
        const std::string name = layer.key.empty() ? fmt::format("{} layer {}", key(), place)
                                                   : fmt::format("board {} {}", layer.key, routed_for_);
        put_of_set(
            page, name,
            [kept = plan_, draw = std::move(layer.draw)](const draw::Set& /*set*/) { return draw(); },
            box_.corner(), scale());
    }
}

void BoardView::put_emblems(ui::Page& page, const std::vector<int>& taken) const {
    // On a small board the words would be too small to read.
    const bool worded = scale() >= 0.8;
    if (plan_->layout().has_start_pad() || std::ranges::count(taken, 1) == 0) {
        const std::string word = worded ? tr("START") : "";
        put_part(page, "  start " + word,
                 [plan = plan_, word](const draw::Set& set) { return art::start_emblem(*plan, set, word); });
    }
    if (std::ranges::count(taken, plan_->layout().squares()) == 0) {
        const std::string word = worded ? tr("GOAL") : "";
        put_part(page, "  goal " + word,
                 [plan = plan_, word](const draw::Set& /*set*/) { return art::goal_emblem(*plan, word); });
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
    const double height = std::clamp(box.w * 0.46 * page.text_scale(), 18.0, std::max(18.0, box.w * 0.62));
    const ui::Font font = theme::bold(std::max(13.0, height * 0.6));
    const double width =
        std::max(height, page.ruler().width(text, font) + height * (box.w < 26 ? 0.15 : 0.4));
    // On a tiny square the badge leans out, to leave some of the number clear.
    const double margin = std::clamp(box.w / 2 - height + 2, -2.0, 3.0);
    const Rect pill{box.right() - width - margin, box.bottom() - height - margin, width, height};
    ui::framed(page, pill, height / 2, fill, theme::ink, 1.8);
    ui::inscribe(page, text, pill, ui::centred(font));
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
        put_part(page, fmt::format(" number {}", number), [plan = plan_, number](const draw::Set& set) {
            return art::number_tag_drawing(*plan, set, number);
        });
    }
}

ui::Block Thumbnail::block(const Rules& rules, ui::Span side) {
    return ui::painted(side, side, [this, rules](ui::Page& page, Rect box) {
        if (!page.shows(box)) {
            return;
        }
        if (!view_ || drawn_.board != rules.board || drawn_.start != rules.start) {
            drawn_ = rules;
            view_.emplace(rules);
        }
        view_->place(box.fitted(view_->size()), page.high_contrast());
        view_->put_board(page);
    });
}

} // namespace pegs::snakes
