#include "shell/trace.hpp"

#include "games/elimination/view/scene.hpp"
#include "games/snakes/view/scene.hpp"

#include <nlohmann/json.hpp>

#include <ostream>
#include <utility>

namespace pegs {
namespace {

using TraceLine = nlohmann::ordered_json;

std::string state_line(const snakes::Game& game) {
    return TraceLine{{"event", "state"},          {"game", "snakes"},          {"squares", game.squares()},
                     {"to_move", game.to_move()}, {"winners", game.winners()}, {"choices", game.picks()}}
        .dump();
}

std::string state_line(const elimination::Game& game) {
    constexpr std::array statuses{"roll", "peg", "won", "lost"};
    const elimination::Pegboard& board = game.board();
    std::vector<elimination::Score> totals(game.players());
    for (int player = 0; player < game.players(); ++player) {
        totals[player] = game.total(player);
    }
    return TraceLine{{"event", "state"},
                     {"game", "elimination"},
                     {"roll", std::vector(board.roll().faces().begin(), board.roll().faces().end())},
                     {"open", board.open().list()},
                     {"pegging", board.pegging().list()},
                     {"remaining", board.remaining()},
                     {"status", statuses.at(static_cast<int>(board.status()))},
                     {"score", board.score()},
                     {"to_move", game.to_move()},
                     {"round", game.round()},
                     {"totals", totals},
                     {"winners", game.winners()}}
        .dump();
}

/// Empty if no hint is showing.
std::string hint_line(const elimination::EliminationScene::Hint& hint) {
    if (hint.dice > 0) {
        return TraceLine{{"event", "hint"}, {"dice", hint.dice}}.dump();
    }
    return hint.pegs.empty() ? "" : TraceLine{{"event", "hint"}, {"pegs", hint.pegs.list()}}.dump();
}

const char* reason_id(std::optional<Refusal> refusal) {
    if (!refusal) {
        return "guard";
    }
    switch (*refusal) {
    case Refusal::pegged:
        return "pegged";
    case Refusal::no_roll:
        return "no-roll";
    case Refusal::too_big:
        return "too-big";
    default:
        return "outside";
    }
}

} // namespace

void Trace::changed(const ui::Stage& stage) {
    if (std::exchange(scene_, stage.scenes_shown()) != stage.scenes_shown()) {
        screen_.clear();
        moves_.reset();
        ignored_clicks_ = 0;
    }
    const auto report_state = [this](const auto& match) {
        if (std::exchange(moves_, match.moves().size()) != match.moves().size()) {
            print(state_line(match.game()));
        }
    };
    if (const auto* snakes = dynamic_cast<const snakes::SnakesScene*>(&stage.bottom())) {
        report_state(snakes->match());
    }
    if (const auto* elimination = dynamic_cast<const elimination::EliminationScene*>(&stage.bottom())) {
        report_state(elimination->match());
        if (std::exchange(ignored_clicks_, elimination->ignored_clicks()) != elimination->ignored_clicks()) {
            print(TraceLine{{"event", "ignored"}, {"why", reason_id(elimination->ignored()->why)}}.dump());
        }
        const std::string hint = hint_line(elimination->hint());
        if (std::exchange(hint_, hint) != hint && !hint.empty()) {
            print(hint);
        }
    }
}

void Trace::presented(const ui::Stage& stage, const ui::Page& page) {
    const auto in_window = [&](double units) { return std::lround(units * stage.scale()); };
    TraceLine controls = TraceLine::array();
    for (const ui::Control& control : page.controls()) {
        controls.push_back({{"id", control.id},
                            {"label", control.label},
                            {"x", in_window(control.box.x)},
                            {"y", in_window(control.box.y)},
                            {"w", in_window(control.box.w)},
                            {"h", in_window(control.box.h)},
                            {"enabled", control.enabled}});
    }
    const std::string line =
        TraceLine{{"event", "screen"}, {"name", stage.top().name()}, {"controls", controls}}.dump();
    if (std::exchange(screen_, line) != line) {
        print(line);
    }
}

void Trace::settled() {
    print(TraceLine{{"event", "idle"}}.dump());
}

void Trace::print(const std::string& line) {
    out_ << line << '\n' << std::flush;
}

} // namespace pegs
