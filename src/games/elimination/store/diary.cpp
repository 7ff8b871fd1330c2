#include "games/elimination/store/diary.hpp"

#include "base/json.hpp"
#include "base/text.hpp"

#include <nlohmann/json.hpp>

namespace pegs::elimination {
namespace {

using nlohmann::json;

constexpr int diary_format = 1;

Holes read_pegs(const Fields& fields, const json& list) {
    if (!list.is_array()) {
        fields.refuse("pegs");
    }
    Holes pegs;
    for (const json& hole : list) {
        pegs = pegs + Holes{fields.whole("pegs", hole, 1, Holes::most)};
    }
    return pegs;
}

Diary::value_type read_entry(const Fields& fields) {
    constexpr int minutes_a_day = 24 * 60;
    constexpr int most_hints = 1'000'000'000;
    const int level = place_of(level_ids, fields.need("level", "").get<std::string>());
    if (level == count_of(level_ids)) {
        fields.refuse("level");
    }
    const auto date = fields.need("date", "").get<std::string>();
    const std::optional<Day> day = parse_day(date);
    if (!day && date != "practice") {
        fields.refuse("date");
    }
    const std::optional<Seed> seed = day ? 0 : parse_whole<Seed>(fields.need("seed", "").get<std::string>());
    if (!seed) {
        fields.refuse("seed");
    }
    return {{day, nth(levels, level)},
            {*seed, mapped(fields.get("pegs", json::array()), std::bind_front(read_pegs, fields)),
             fields.whole("hints", fields.get("hints", 0), 0, most_hints),
             fields.need("solved", false).get<bool>(),
             fields.whole("zone", fields.get("zone", 0), -minutes_a_day, minutes_a_day)}};
}

} // namespace

Puzzle puzzle_of(const PuzzleId& id, Seed seed) {
    const auto& [day, level] = id;
    return day ? daily_puzzle(level, static_cast<int>(day->time_since_epoch().count()))
               : seeded_puzzle(level, seed);
}

PuzzleBoard board_of(const PuzzleId& id, const Attempt& attempt) {
    PuzzleBoard board(puzzle_of(id, attempt.seed));
    const std::vector<Holes>& pegs = attempt.solved ? board.puzzle().solution : attempt.pegs;
    for (int roll = 0; roll < std::min(count_of(pegs), count_of(board.pegs())); ++roll) {
        for (const int hole : nth(pegs, roll).list()) {
            board.peg(roll, hole);
        }
    }
    return board;
}

Diary merged(Diary earlier, const Diary& later) {
    for (const auto& [id, attempt] : later) {
        if (Attempt& kept = earlier[id]; !kept.solved || kept.seed != attempt.seed) {
            kept = attempt;
        }
    }
    return earlier;
}

Streaks streaks_in(const Diary& diary, Day today, int zone) {
    Streaks streaks;
    int run = 0;
    Day last;
    int last_zone = 0;
    bool any_begun = false;
    const auto reaches = [&](Day day, int its_zone) {
        return (day - last).count() <= (its_zone > last_zone ? 2 : 1);
    };
    for (const auto& [id, attempt] : diary) {
        if (!id.first || !attempt.solved) {
            continue;
        }
        if (const Day day = *id.first; run == 0 || day != last) {
            run = run > 0 && reaches(day, attempt.zone) ? run + 1 : 1;
            last = day;
            last_zone = attempt.zone;
        }
        streaks.longest = std::max(streaks.longest, run);
        // A run that lies wholly ahead was solved by a wrong clock, unless it is this clock that is behind
        // all.
        const bool begun = last - std::chrono::days(run) <= today;
        any_begun = any_begun || begun;
        streaks.current = std::max(streaks.current, reaches(today, zone) && (begun || !any_begun) ? run : 0);
    }
    return streaks;
}

std::string diary_text(const Diary& diary) {
    const auto line = [](const Diary::value_type& entry) {
        const auto& [day, level] = entry.first;
        const Attempt& attempt = entry.second;
        json object{{"date", day ? to_text(*day) : "practice"},
                    {"level", level_ids.at(static_cast<std::size_t>(level))},
                    {"hints", attempt.hints},
                    {"solved", attempt.solved}};
        if (!day) {
            object["seed"] = std::to_string(attempt.seed);
        }
        if (attempt.solved) {
            object["zone"] = attempt.zone;
        } else {
            object["pegs"] = mapped(attempt.pegs, &Holes::list);
        }
        return object.dump();
    };
    return fmt::format("{{\"format\": {}, \"puzzles\": [\n{}\n]}}\n", diary_format,
                       join(mapped(diary, line), ",\n"));
}

Diary parse_diary(std::string_view bytes, const std::filesystem::path& file) {
    const json object = parse_json(decode_text(bytes), file);
    const Fields fields(object, file);
    fields.require_format(diary_format);
    Diary diary;
    for (const json& entry : fields.need("puzzles", json::array())) {
        diary = merged(std::move(diary), {read_entry({entry, file})});
    }
    return diary;
}

} // namespace pegs::elimination
