#include "cli/reports.hpp"

#include <nlohmann/json.hpp>

namespace pegs {
namespace {

using JsonObject = nlohmann::ordered_json;

const char* method_id(Method method) {
    return method == Method::exact ? "exact" : "simulated";
}

JsonObject with_outlook(JsonObject object, const elimination::odds::Outlook& outlook) {
    object["win_chance"] = outlook.win.value();
    object["win_chance_exact"] = outlook.win.text();
    object["expected_score"] = outlook.expected_score;
    return object;
}

std::string json_line(const JsonObject& object) {
    return object.dump() + '\n';
}

} // namespace

std::string json_report(const snakes::odds::SnakesAnalysis& analysis) {
    return json_line({
        {"expected_rolls", analysis.expected_rolls},
        {"expected_turns", analysis.expected_turns},
        {"median_turns", analysis.median_turns},
        {"fewest_rolls", analysis.fewest_rolls},
        {"expected_rounds", analysis.expected_rounds},
        {"win_chance_by_seat", analysis.win_chance_by_seat},
        {"method", method_id(analysis.method)},
        {"visits", analysis.visits},
    });
}

std::string json_report(const snakes::odds::SnakesTally& tally, Seed seed) {
    return json_line({
        {"games", tally.games},
        {"mean_rounds", tally.mean_rounds()},
        {"win_share_by_seat", tally.win_shares()},
        {"seed", seed},
    });
}

std::string json_report(const elimination::odds::EliminationAnalysis& analysis) {
    JsonObject object = with_outlook(JsonObject::object(), analysis.outlook);
    if (analysis.board.status() != elimination::Status::roll) {
        JsonObject& moves = object["moves"] = JsonObject::array();
        for (const elimination::odds::RatedPegs& move : analysis.moves) {
            moves.push_back(with_outlook({{"pegs", move.pegs.list()}}, move.outlook));
        }
    }
    if (analysis.match) {
        object["win_chance_by_seat"] = analysis.match->by_seat;
        object["method"] = method_id(analysis.match->method);
    }
    return json_line(object);
}

std::string json_report(const elimination::odds::EliminationTally& tally, Seed seed) {
    return json_line({
        {"games", tally.games},
        {"win_share", tally.win_share()},
        {"mean_score", tally.mean_score()},
        {"seed", seed},
    });
}

} // namespace pegs
