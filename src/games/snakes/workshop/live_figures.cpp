#include "games/snakes/workshop/figures.hpp"

#include "engine/words/words.hpp"
#include "table/parts.hpp"

namespace pegs::snakes {

void LiveFigures::follow(Worker& worker, const Setup& setup, std::optional<Jump> selected) {
    pace_ = words::seconds_a_roll(setup);
    wanted_ = {setup.rules.as<Rules>(), setup.players(), selected};
    if (const odds::BoardReport* report = task_.result()) {
        take_answer(*report);
        task_ = {};
    }
    const bool asked_is_quick = asked_.depth == odds::Depth::quick;
    // Quick work is left to finish, or a pointer that never rests would never get an answer.
    if (task_.started() && asked_is_quick) {
        return;
    }
    if (!report_ || !asked_.same_table(wanted_) || asked_.selected != selected) {
        ask(worker, wanted_);
    } else if (asked_is_quick && !report_->exact()) {
        ask(worker, {wanted_.rules, wanted_.players, selected, odds::Depth::full});
    }
}

void LiveFigures::ask(Worker& worker, Question question) {
    asked_ = std::move(question);
    task_ = worker.start(odds::report_on(asked_.rules, asked_.players, asked_.selected, asked_.depth));
}

void LiveFigures::take_answer(odds::BoardReport report) {
    // Picking another jump must not put an estimate back in the place of the board's own figures.
    if (report_ && asked_.depth == odds::Depth::quick && asked_.same_table(answered_)) {
        report.figures = std::move(report_->figures);
    }
    report_ = std::move(report);
    answered_ = asked_;
}

bool LiveFigures::has_same_squares() const {
    return answered_.rules.board.squares() == wanted_.rules.board.squares() &&
           answered_.rules.start == wanted_.rules.start;
}

ui::Block LiveFigures::panel(bool heat, const JumpWords& names) const {
    if (!report_) {
        return working();
    }
    return ui::column(
        {heat && has_same_squares() && report_->figures ? heat_legend(report_->figures->visits) : ui::Block(),
         report_panel(*report_, answered_.rules, answered_.players, pace_, names).grown()},
        6);
}

void LiveFigures::put_overlay(ui::Page& page, const BoardView& board, bool heat) const {
    if (!report_ || !has_same_squares()) {
        return;
    }
    if (heat && report_->figures) {
        put_heat(page, board, report_->figures->visits);
    }
    put_faults(page, board, *report_);
}

} // namespace pegs::snakes
