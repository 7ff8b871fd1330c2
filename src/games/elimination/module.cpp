#include "games/elimination/module.hpp"

#include "engine/words/words.hpp"
#include "games/elimination/art/pegs.hpp"
#include "games/elimination/info/info.hpp"
#include "games/elimination/lab/lab.hpp"
#include "games/elimination/print/worksheets.hpp"
#include "games/elimination/puzzle/scene.hpp"
#include "games/elimination/text/text.hpp"
#include "games/elimination/view/parts.hpp"
#include "games/elimination/view/practice_scene.hpp"
#include "games/elimination/view/scene.hpp"
#include "table/art/art.hpp"
#include "table/game_view.hpp"

#include <algorithm>
#include <array>

namespace pegs::elimination {
namespace {

auto peg_lesson(Holes pegging, bool tiles) {
    return [=](ui::Page& page, Point at, double scale) {
        put_small_pegboard(page, at, scale, {1, 2, 4}, {2}, pegging, tiles);
    };
}

class PegboardPreview final : public SetupPart {
public:
    ui::Block preview(const Setup& setup) override {
        const int holes = setup.rules.as<Rules>().holes;
        return ui::painted(
            {60}, {50, 240}, [holes, tiles = is_box(setup.rules.as<Rules>())](ui::Page& page, Rect room) {
                const int rows = room.h > room.w ? 3 : 2;
                const int per_row = (holes + rows - 1) / rows;
                const Holes all = Holes::up_to(holes);
                const Size size{per_row * 52.0 + 24, rows * 106.0};
                room = room.fitted(size);
                for (int row = 0; row < rows; ++row) {
                    const Holes these = all.below((row + 1) * per_row + 1) - all.below(row * per_row + 1);
                    put_small_pegboard(page, room.row(row, rows).centre(), room.w / size.w, these.list(), all,
                                       {}, tiles);
                }
            });
    }
};

class EliminationView final : public GameView {
public:
    explicit EliminationView(const ViewKit& kit)
        : GameView(
              kit.session,
              {.felt = Felt::second,
               .illustration = put_illustration,
               .icon = "pegs",
               .icon_colour = theme::focus,
               .best_heading = tr_later("Best score"),
               .progress_caption = tr_later("The total to expect, move by move (lower is better)"),
               .counting = tr_later("The total and what is left stay hidden, so you do the sums."),
               .guard = tr_later("A peg that would spoil the roll stays out, as long as another would work."),
               .take_back = tr_later("This roll’s pegs can be taken out again, until the next roll."),
               .rates_choices = true}),
          kit_(kit), past_(kit.folder, kit.worker), diary_(kit.folder, kit.saver) {}

    std::unique_ptr<TableScene> table(const TableKit& kit) const override {
        return std::make_unique<EliminationScene>(kit, [this](const Record& finished) {
            const Setup& setup = finished.match.setup();
            return past_.best_score({setup.rules.as<Rules>(), store::outline(finished).standing,
                                     setup.seats.front(), kit_.settings.people(),
                                     std::pair(finished.time, finished.match.cup().seed)});
        });
    }
    std::unique_ptr<SetupPart> setup_part() const override { return std::make_unique<PegboardPreview>(); }
    std::string pitch(const AnyRules& /*rules*/) const override {
        return tr("Roll, add up and peg the holes. Lowest score wins.");
    }

    /// The example takes two pegs and no hole above 4, so that it holds under any rules.
    std::vector<Lesson> lessons(const AnyRules& rules) const override {
        const Lesson roll{tr("Roll"), tr("Roll the dice and add them up. These two make 5."),
                          dice_lesson({2, 3}, 6)};
        if (is_box(rules.as<Rules>())) {
            return {roll,
                    {tr("Shut the sum"), tr("Shut open tiles that add up to the roll, such as 1 and 4."),
                     peg_lesson({1, 4}, true)},
                    {tr("Roll again"), tr("If you cannot make a roll, the open tiles give your score."),
                     peg_lesson({}, true)},
                    {tr("Shut the Box"), tr("Shut every tile for the best score, 0. Lower is better."),
                     trophy_lesson}};
        }
        return {roll,
                {tr("Peg the sum"),
                 tr("Peg open holes that add up to the roll, such as 1 and 4. A peg cannot come out."),
                 peg_lesson({1, 4}, false)},
                {tr("Roll again"),
                 tr("Earlier pegs get a tick. If you cannot make a roll, the open holes give your score."),
                 peg_lesson({}, false)},
                {tr("Fill the board"), tr("Peg every hole for the best score, 0. Lower is better."),
                 trophy_lesson}};
    }

    std::string keys_help(const AnyRules& given) const override {
        const auto& rules = given.as<Rules>();
        std::string pegs = rules.holes > 10 ? tr("The keys 1 to 9, 0, - and = peg the holes.")
                                            : tr("The number keys peg the holes (0 for 10).");
        if (is_box(rules)) {
            pegs = rules.holes > 10 ? tr("The keys 1 to 9, 0, - and = shut the tiles.")
                                    : tr("The number keys shut the tiles.");
        }
        return fmt::format("{} {} {}",
                           rules.one_die == OneDie::never ? tr("Space rolls.")
                                                          : tr("Space rolls, and O rolls one die."),
                           pegs, tr("Hint, or H, shows the best move."));
    }

    Job<Forecaster> forecast(AnyRules given, int players) const override {
        const Rules rules = given.as<Rules>();
        auto solving = odds::EliminationOdds::solve(rules, players);
        const odds::EliminationOdds solved = co_await solving;
        const odds::Outlook fresh = solved.outlook(Pegboard(rules));
        const double rounds =
            rules.knockout > 0 ? std::max(1.0, rules.knockout / fresh.expected_score + 0.5) : rules.rounds;
        const double rolls = solved.expected_rolls() * solved.expected_boards(players * rounds);
        const Forecaster say = [fresh, rolls, aim = solved.aim()](const Setup& setup) {
            return Forecast::lasting(words::minutes_for(rolls, words::seconds_a_roll(setup)),
                                     aim == Aim::win
                                         ? tr("Chance to win: {0} at best", words::percent(fresh.win.value()))
                                         : tr("Expected score: {0} a board, with the best play",
                                              words::amount(fresh.expected_score)));
        };
        co_return say;
    }

    std::unique_ptr<LabPart> lab_part() const override { return lab_pegboards(); }

    std::vector<MenuLink> links() override {
        const auto open = [this] { kit_.stage.show(std::make_unique<PuzzleScene>(kit_, diary_)); };
        return {{"daily", tr("Daily puzzle"), "puzzle", open, true}};
    }

    std::optional<Tool> practice() const override {
        const auto open = [this] { open_dialog<PracticeScene>(kit_.stage, past_.mistakes(), kit_.speaker); };
        return Tool{{"practise-mistakes", tr("Practise my mistakes"), open}, "hint"};
    }

    /// Of the lone player who is chosen, or else of anybody alone.
    Task<std::optional<Score>> best_result(const Setup& chosen) const override {
        return past_.best_score({chosen.rules.as<Rules>(),
                                 chosen.own_dice ? store::Standing::own_dice : store::Standing::fair,
                                 chosen.players() == 1 ? std::optional(chosen.seats.front()) : std::nullopt,
                                 kit_.settings.people()});
    }

private:
    ViewKit kit_;
    PastGames past_;
    DiaryFile diary_;
};

std::optional<NamedFile> check_file(const std::filesystem::path& name, std::string_view bytes) {
    if (is_diary(name)) {
        parse_diary(bytes, name);
    }
    return std::nullopt;
}

} // namespace

GameModule game_module() {
    static constexpr std::array<Worksheet, 3> worksheets{
        {{"sums", tr_later("Ways to make a number"), "plus", sums_exercise},
         {"dice", tr_later("Two dice"), "die", dice_exercise},
         {"puzzles", tr_later("Peg puzzles"), "puzzle", puzzles_exercise}}};
    return {&info(), as_text, make_view<EliminationView>, check_file, lab_questions(), worksheets};
}

} // namespace pegs::elimination
