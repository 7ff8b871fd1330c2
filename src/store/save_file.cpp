#include "store/formats.hpp"

#include "base/text.hpp"
#include "base/translate.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace pegs::store {
namespace {

using nlohmann::json;

constexpr int save_format = 3;
constexpr double end_of_year_9999 = 253'402'300'799;

/// The oldest that is enough, so that an older release opens what it can play rightly and refuses the rest.
int format_of(const Setup& setup) {
    const GameInfo& game = setup.game();
    int format = setup.series.first != 0 ? 2 : 1;
    for (const HouseRule<AnyRules>& rule : game.house_rules()) {
        if (game.added_rules.contains(rule.id) && rule.get(setup.rules) != 0) {
            format = std::max(format, game.added_rules.at(rule.id));
        }
    }
    return format;
}

/// All but the moves, whose list is left open at the end.
std::string save_heading(const Record& record) {
    const Match& match = record.match;
    const auto script = mapped(match.cup().script, [](const Roll& roll) { return to_text(roll); });
    // The seed is text, since many readers of JSON round a number of 64 bits.
    nlohmann::ordered_json object{{"format", format_of(match.setup())},
                                  {"game", match.info().id},
                                  {"time", record.time},
                                  {"practice", match.practice()},
                                  {"seed", std::to_string(match.cup().seed)},
                                  {"first_rolls", script},
                                  {"setup", setup_to_json(match.setup(), StoredIn::saved_game)}};
    if (match.reopened) {
        object["reopened"] = *match.reopened;
    }
    if (match.cup().chosen) {
        object["seed_chosen"] = true;
    }
    if (record.counting) {
        object["counting"] = true;
    }
    object["moves"] = json::array();
    // With all but ASCII escaped, no name can pass for a line end or a byte-order mark.
    const std::string text = object.dump(1, '\t', true, json::error_handler_t::replace);
    return text.substr(0, text.rfind(']'));
}

std::string_view text_in(const json& value) {
    return value.is_string() ? std::string_view(value.get_ref<const std::string&>()) : std::string_view();
}

DiceCup read_cup(const Fields& fields) {
    const auto seed = parse_whole<Seed>(fields.need("seed", "").get<std::string>());
    if (!seed) {
        fields.refuse("seed");
    }
    DiceCup cup{.seed = *seed, .chosen = fields.get("seed_chosen", false).get<bool>()};
    for (const json& text : fields.get("first_rolls", json::array())) {
        const std::optional<Roll> roll = parse_roll(text_in(text));
        if (!roll) {
            fields.refuse("first_rolls");
        }
        cup.script.push_back(*roll);
    }
    return cup;
}

Timestamp read_save_time(const Fields& fields, const char* key) {
    const json time = fields.get(key, 0);
    // A clock with a flat battery may stand before 1970.
    if (std::abs(time.get<double>()) > end_of_year_9999) {
        fields.refuse(key);
    }
    return time.get<Timestamp>();
}

// Settings may leave any of these to its default. Here that would quietly give another game.
Setup read_whole_setup(const GameInfo& game, const Fields& fields) {
    const Fields setup(fields.need("setup", json::object()), fields.file());
    setup.need("rules", json::object());
    setup.need("seats", json::array());
    return setup_from_json(game, setup, StoredIn::saved_game);
}

Match read_match(const GameInfo& game, const Fields& fields) {
    Match match(read_whole_setup(game, fields), read_cup(fields));
    if (fields.get("practice", false).get<bool>()) {
        match = match.taken_back_to(0);
    }
    for (const json& text : fields.need("moves", json::array())) {
        const std::optional<Move> move = parse_move(text_in(text));
        if (!move || match.game().check(*move)) {
            constexpr std::size_t longest_quote = 30;
            throw FileError(tr("{0}: move {1}, {2}, is not one that the rules allow there.",
                               to_text(fields.file()), match.moves().size() + 1,
                               printable(text.dump(), longest_quote)));
        }
        match.play(*move);
    }
    return match;
}

} // namespace

std::string SaveWriter::text(const Record& record) {
    const std::vector<Move>& moves = record.match.moves();
    if (std::ranges::mismatch(spelt_, moves).in1 != spelt_.end()) {
        *this = {};
    }
    while (spelt_.size() < moves.size()) {
        list_ += fmt::format("{}\n\t\t\"{}\"", spelt_.empty() ? "" : ",", move_text(moves[spelt_.size()]));
        spelt_.push_back(moves[spelt_.size()]);
    }
    return save_heading(record).append(list_).append(moves.empty() ? "]\n}\n" : "\n\t]\n}\n");
}

void SaveWriter::write(const std::filesystem::path& file, const Record& record) {
    const std::string text = this->text(record);
    if (text.size() > largest_save_file) {
        throw error_at(file, 0, tr("the game is too long to save; a saved game has at most 16 MiB"));
    }
    write_file(file, text);
}

Record parse_save(std::string_view bytes, const std::filesystem::path& file, const Games& games) {
    refuse_if_larger(file, bytes.size(), largest_save_file);
    return parse_save_text(decode_text(bytes), file, games);
}

Record parse_save_text(std::string_view text, const std::filesystem::path& file, const Games& games) {
    const json object = parse_json(text, file);
    const Fields fields(object, file);
    fields.require_format(save_format);
    const std::string id = fields.need("game", "").get<std::string>();
    const auto game = std::ranges::find(games, id, &GameInfo::id);
    if (game == games.end()) {
        fields.refuse("game");
    }
    Record record{read_match(**game, fields), read_save_time(fields, "time"),
                  fields.get("counting", false).get<bool>()};
    if (object.contains("reopened")) {
        record.match.reopened = read_save_time(fields, "reopened");
    }
    return record;
}

Record read_save(const std::filesystem::path& file, const Games& games) {
    return parse_save(read_file(file, largest_save_file), file, games);
}

std::optional<Record> save_if_readable(const std::filesystem::path& file, const Games& games) {
    try {
        return read_save(file, games);
    } catch (const FileError&) {
        return std::nullopt;
    }
}

void refuse_if_newer(const std::filesystem::path& file, const Games& games) {
    try {
        if (std::error_code missing; std::filesystem::is_regular_file(file, missing)) {
            read_save(file, games);
        }
    } catch (const NewerFormat&) {
        throw;
    } catch (const FileError&) {
        return;
    }
}

bool looks_like_save(std::string_view text) {
    const auto has = [&](std::string_view key) { return text.find(key) != std::string::npos; };
    return trimmed(text).starts_with('{') && (has("\"moves\"") || has("\"first_rolls\"")) && has("\"game\"");
}

} // namespace pegs::store
