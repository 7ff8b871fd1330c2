#include "games/elimination/text/text.hpp"

#include "base/text.hpp"
#include "console/figures.hpp"
#include "games/elimination/info/info.hpp"

#include <fmt/ranges.h>

namespace pegs::elimination {
namespace {

using JsonObject = nlohmann::ordered_json;

JsonObject with_outlook(JsonObject object, const odds::Outlook& outlook) {
    object["win_chance"] = outlook.win.value();
    object["win_chance_exact"] = outlook.win.text();
    object["expected_score"] = outlook.expected_score;
    return object;
}

std::string elimination_heading(const Pegboard& board) {
    return tr("Elimination. Rules: {0}. Open holes: {1}.", info().rules_title(any(board.rules())),
              join(board.open().list(), ", ")) +
           "\n\n";
}

std::string moves_table(const std::vector<odds::RatedPegs>& moves) {
    if (moves.empty()) {
        return tr("No pegs make this roll, so the board is lost.") + '\n';
    }
    std::vector<Cells> rows{{tr("Pegs"), tr("Expected score"), tr("Win chance")}};
    std::vector<double> chances;
    chances.reserve(moves.size());
    for (const odds::RatedPegs& move : moves) {
        chances.push_back(move.outlook.win.value());
        rows.push_back(
            {pegs_added(move.pegs), decimal_text(move.outlook.expected_score), chance_text(chances.back())});
    }
    return with_bars(rows, chances);
}

std::string dice_table(const std::vector<odds::RatedDice>& choices) {
    std::vector<Cells> rows{{tr("Dice to throw"), tr("Win chance")}};
    for (const odds::RatedDice& choice : choices) {
        rows.push_back({std::to_string(choice.dice.count), chance_text(choice.outlook.win.value())});
    }
    return choices.size() > 1 ? in_columns(rows) + '\n' : "";
}

std::string next_roll_table(const std::vector<odds::BestForTotal>& totals) {
    std::vector<Cells> rows{{tr("Next roll"), tr("Best pegs"), tr("Win chance")}};
    std::vector<double> chances;
    chances.reserve(totals.size());
    for (const odds::BestForTotal& best : totals) {
        chances.push_back(best.way.outlook.win.value());
        rows.push_back({std::to_string(best.total),
                        best.way.pegs.empty() ? tr("none") : pegs_added(best.way.pegs),
                        chance_text(chances.back())});
    }
    return with_bars(rows, chances, 2);
}

Outcomes outcomes_of(const odds::EliminationTally& tally, const Distribution& exact) {
    return {{tally.games_by_score.begin(), tally.games_by_score.end()}, tally.games, exact, true};
}

double margin_of_score(const odds::EliminationTally& tally) {
    ByNumber shares;
    for (const auto& [score, games] : tally.games_by_score) {
        shares[score] = static_cast<double>(games) / static_cast<double>(tally.games);
    }
    return margin_of_mean(shares, tally.games);
}

std::string match_title(const Rules& rules, bool alone) {
    if (rules.knockout > 0 || rules.shut_wins) {
        return alone ? tr("Clearing the board in any round, playing for score")
                     : tr("Winning the match or sharing the win, playing for score");
    }
    return alone ? tr("Clearing the board in every round, playing for score")
                 : tr("Having or sharing the lowest total, playing for score");
}

std::string match_table(const Chances& chances, const Rules& rules) {
    return '\n' + match_title(rules, chances.by_seat.size() == 1) + '\n' +
           by_seat(chances.method == Method::exact ? tr("Exact chance") : tr("Simulated chance"),
                   chances.by_seat, chances.games) +
           margin_note(chances.games);
}

} // namespace

std::string report(const odds::EliminationAnalysis& analysis) {
    const bool rolled = analysis.board.status() != Status::roll;
    const odds::Outlook& outlook = analysis.outlook;
    return elimination_heading(analysis.board) +
           (rolled ? tr("One board, after a roll of {0} (exact)", analysis.board.roll().total())
                   : tr("One board (exact)")) +
           '\n' +
           in_columns({{tr("Win chance, playing to win"), chance_text(outlook.win.value())},
                       {tr("As a fraction"), outlook.win.text()},
                       {tr("Expected score, playing for score"), decimal_text(outlook.expected_score)}}) +
           '\n' +
           (rolled ? moves_table(analysis.moves)
                   : dice_table(analysis.dice) + next_roll_table(analysis.next_roll) + '\n' +
                         histogram({tr("Score"), tr("Chance, playing to win")}, analysis.scores, 0)) +
           (analysis.match ? match_table(*analysis.match, analysis.board.rules()) : "");
}

std::string report(const odds::EliminationTally& tally, const Distribution& exact, const Pegboard& board) {
    return elimination_heading(board) +
           tr_n("{0} simulated board, playing to win", "{0} simulated boards, playing to win", tally.games) +
           '\n' +
           in_columns({{tr("Won"), share_text(tally.win_share(), tally.games)},
                       {tr("Mean score"), text_with_margin(tally.mean_score(), margin_of_score(tally))},
                       {tr("Exact mean"), decimal_text(weighted_sum(exact.shares()))}}) +
           '\n' + histogram({tr("Score"), tr("Simulated boards")}, outcomes_of(tally, exact)) +
           margin_note(tally.games);
}

std::string csv_report(const odds::EliminationAnalysis& analysis) {
    return csv_text(exact_table(chance_columns("score"), analysis.scores).value_or(DataTable()));
}

std::string csv_report(const odds::EliminationTally& tally, const Distribution& exact) {
    return csv_text(outcomes_of(tally, exact).table("score"));
}

std::string json_report(const odds::EliminationAnalysis& analysis) {
    JsonObject object = with_outlook(JsonObject::object(), analysis.outlook);
    if (analysis.board.status() != Status::roll) {
        JsonObject& moves = object["moves"] = JsonObject::array();
        for (const odds::RatedPegs& move : analysis.moves) {
            moves.push_back(with_outlook({{"pegs", move.pegs.list()}}, move.outlook));
        }
    }
    if (analysis.match) {
        object["win_chance_by_seat"] = analysis.match->by_seat;
        object["method"] = method_id(analysis.match->method);
        if (analysis.match->games > 0) {
            object["margin_by_seat"] = margins_of_shares(analysis.match->by_seat, analysis.match->games);
        }
    }
    object["distribution"] = json_rows(exact_table(chance_columns("score"), analysis.scores));
    return json_line(object);
}

std::string json_report(const odds::EliminationTally& tally, const Distribution& exact, Seed seed) {
    return json_line({{"games", tally.games},
                      {"win_share", tally.win_share()},
                      {"win_share_margin", margin_of_share(tally.win_share(), tally.games)},
                      {"mean_score", tally.mean_score()},
                      {"mean_score_margin", margin_of_score(tally)},
                      {"seed", seed},
                      {"seed_text", std::to_string(seed)},
                      {"distribution", json_rows(outcomes_of(tally, exact).table("score"))}});
}

} // namespace pegs::elimination
