#include "store/history/summary.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "base/translate.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace pegs::store {
namespace {

using nlohmann::json;

constexpr int index_format = 1;

/// The first line vouches for the rest, since a changed digit would still be good JSON.
std::string index_heading(std::string_view rest) {
    return fmt::format(R"({{"format": {}, "check": "{}", "games":)", index_format, fingerprint(rest));
}

// Rows have no keys, which would take longer to read than the values do.
json seat_row(const SeatSummary& one) {
    return {one.seat.name, one.seat.token,   one.seat.brain,
            one.won,       one.faces,        one.totals,
            one.choices,   one.best_choices, one.lowest_chance ? json(*one.lowest_chance) : json()};
}

json game_row(const IndexEntry& entry) {
    const Summary& game = entry.summary;
    json seats = mapped(game.seats, seat_row);
    return {game.file,       entry.version.bytes, entry.version.written, game.time,       game.game->number,
            game.standing,   game.seed,           game.dice.count,       game.dice.sides, game.preset,
            game.board,      game.rounds,         game.scores,           game.simulated,  game.awaits_review,
            std::move(seats)};
}

/// Throws a `json::exception` if the row is too short, or has a value of another kind.
template <class... Values>
void unpack_row(const json& row, Values&... values) {
    std::size_t place = 0;
    (row.at(place++).get_to(values), ...);
}

SeatSummary seat_from_row(const json& row) {
    SeatSummary one;
    unpack_row(row, one.seat.name, one.seat.token, one.seat.brain, one.won, one.faces, one.totals,
               one.choices, one.best_choices);
    if (!row.back().is_null()) {
        one.lowest_chance = row.back().get<double>();
    }
    return one;
}

IndexEntry game_from_row(const json& row, const Games& games) {
    int number = 0;
    IndexEntry entry;
    Summary& game = entry.summary;
    unpack_row(row, game.file, entry.version.bytes, entry.version.written, game.time, number, game.standing,
               game.seed, game.dice.count, game.dice.sides, game.preset, game.board, game.rounds, game.scores,
               game.simulated, game.awaits_review);
    const auto known = std::ranges::find(games, number, &GameInfo::number);
    game.game = known == games.end() ? nullptr : *known;
    game.seats = mapped(row.back(), seat_from_row);
    return entry;
}

std::string_view take_index_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return line;
}

/// Each game has a line, which starts with the list's bracket or a comma. No tree of them all is built.
std::vector<IndexEntry> entries_in(std::string_view rows, const Games& games) {
    std::vector<IndexEntry> entries;
    entries.reserve(to_size(std::ranges::count(rows, '\n')));
    while (rows.starts_with("[[") || rows.starts_with(",[")) {
        entries.push_back(game_from_row(json::parse(take_index_line(rows).substr(1)), games));
    }
    std::erase_if(entries, [](const IndexEntry& entry) { return entry.summary.game == nullptr; });
    return entries;
}

FileError changed_index(const std::filesystem::path& file) {
    return FileError{tr("{0}: it is not as the game wrote it.", to_text(file))};
}

} // namespace

std::string index_text(const std::vector<IndexEntry>& entries) {
    std::string rest;
    for (const IndexEntry& entry : entries) {
        rest += rest.empty() ? '[' : ',';
        rest += game_row(entry).dump(-1, ' ', false, json::error_handler_t::replace) + '\n';
    }
    rest += entries.empty() ? "[]}\n" : "]}\n";
    return index_heading(rest) + '\n' + rest;
}

std::vector<IndexEntry> parse_index(std::string_view bytes, const std::filesystem::path& file,
                                    const Games& games) {
    std::string_view rest = bytes;
    if (const std::string_view heading = take_index_line(rest); heading != index_heading(rest)) {
        const json object = parse_json(decode_text(bytes), file);
        Fields(object, file).require_format(index_format);
        throw changed_index(file);
    }
    try {
        return entries_in(rest, games);
    } catch (const json::exception&) {
        throw changed_index(file);
    }
}

} // namespace pegs::store
