#include "games/elimination/text/text.hpp"

#include "console/figures.hpp"
#include "games/elimination/info/info.hpp"
#include "games/elimination/store/diary.hpp"

#include <limits>

namespace pegs::elimination {
namespace {

struct PuzzleOrder {
    Level level = Level::easy;
    std::optional<Day> day;
    bool as_json = false;
    bool with_solution = false;
};

std::string puzzle_json(const Puzzle& puzzle) {
    const auto faces = [](const Roll& roll) { return std::vector(roll.faces().begin(), roll.faces().end()); };
    return json_line({{"open", puzzle.open.list()},
                      {"rolls", mapped(puzzle.rolls, faces)},
                      {"solution", mapped(puzzle.solution, &Holes::list)}});
}

std::string puzzle_lines(const Puzzle& puzzle, const std::string& name, bool with_solution) {
    const auto roll_text = [](const Roll& roll) {
        return fmt::format("{} ({})", roll.total(), to_text(roll));
    };
    const auto share_text = [](Holes share) {
        return fmt::format("{} = {}", share.sum(), join(share.list(), "+"));
    };
    return fmt::format(
        "Puzzle: {}\nOpen: {}\nRolls: {}\n{}\n", name, join(puzzle.open.list(), " "),
        join(mapped(puzzle.rolls, roll_text), ", "),
        with_solution ? "Solution: " + join(mapped(puzzle.solution, share_text), ", ")
                      : "Share the open holes among the rolls, so that each adds up. There is just one way.");
}

void print_puzzle(const PuzzleOrder& order, std::optional<Seed> seed) {
    const Day day = order.day.value_or(today());
    const Puzzle puzzle =
        puzzle_of({seed ? std::nullopt : std::optional(day), order.level}, seed.value_or(0));
    const std::string name = fmt::format("{}, {}", level_ids.at(static_cast<std::size_t>(order.level)),
                                         seed ? fmt::format("seed {}", *seed) : to_text(day));
    print(order.as_json ? puzzle_json(puzzle) : puzzle_lines(puzzle, name, order.with_solution));
}

} // namespace

Command puzzle_command(GameFlags& given) {
    const auto order = std::make_shared<PuzzleOrder>();
    const auto read_level = [order](std::string_view text) {
        order->level = nth(levels, read_choice(text, {level_ids.begin(), level_ids.end()}));
    };
    const auto read_date = [order, &given](std::string_view text) {
        order->day = parse_day(trimmed(text));
        if (!order->day) {
            throw BadValue(tr("Give a date of the calendar as year, month and day, like 2027-03-14."));
        }
        if (given.seed) {
            throw BadValue(tr("Give either a date or --seed, and not both."));
        }
    };
    return {.name = "puzzle",
            .help = tr("Print a day's puzzle, or one for practice"),
            .flags = {{"--level", join(level_ids, "|"), tr("How hard it is (default easy)"), read_level},
                      {"--seed", "N", tr("A practice puzzle, which is always the same for the same seed"),
                       whole_into(given.seed, Seed{0}, std::numeric_limits<Seed>::max())},
                      {"--date", "2027-03-14", tr("That day's puzzle (default today)"), read_date},
                      switch_flag("--solution", tr("Print its solution too"), order->with_solution),
                      switch_flag("--json", tr("Print one JSON object, with the solution"), order->as_json)},
            .run = [order, &given] { print_puzzle(*order, given.seed); },
            .group = info().title()};
}

} // namespace pegs::elimination
