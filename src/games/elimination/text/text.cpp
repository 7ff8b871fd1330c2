#include "games/elimination/text/text.hpp"

#include "games/elimination/info/info.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace pegs::elimination {
namespace {

std::string open_holes_line(const Pegboard& board) {
    return fmt::format("Open:{}{}\n", board.open().empty() ? "" : " ", fmt::join(board.open().list(), " "));
}

std::string move_line(const Move& move, int remaining) {
    if (const auto* roll = std::get_if<Roll>(&move)) {
        return fmt::format("Rolled {} ({})\n", roll->total(), to_text(*roll));
    }
    const int hole = std::get<Pick>(move).number;
    return remaining > 0 ? fmt::format("Pegged {}, {} to go\n", hole, remaining)
                         : fmt::format("Pegged {}\n", hole);
}

std::string why_lost_line(const Pegboard& board) {
    return board.short_of_pegs() ? fmt::format("Too few pegs are left to make {}.\n", board.remaining())
                                 : fmt::format("No open holes add up to {}.\n", board.remaining());
}

std::string fresh_board_lines(const Game& game) {
    const std::string heading =
        game.solitaire() ? "" : fmt::format("Round {}, player {}\n", game.round(), game.to_move());
    return heading + open_holes_line(game.next_board());
}

std::string totals_line(const Game& game) {
    const auto total = [&](int player) { return fmt::format("{}:{}", player, game.total(player)); };
    return "Totals: " + join(tabulated(game.players(), total), " ") + '\n';
}

std::string result_line(const Game& game) {
    const std::vector<int> winners = game.winners();
    if (game.players() == 1) {
        return fmt::format("{} with a score of {}.\n", winners.empty() ? "Lost" : "Won", game.total(0));
    }
    if (winners.size() == 1) {
        return fmt::format("Player {} wins.\n", winners.front());
    }
    return fmt::format("Players {} and {} tie.\n", fmt::join(winners.begin(), winners.end() - 1, ", "),
                       winners.back());
}

std::string finished_board_lines(const Event& event, const Game& game) {
    std::string lines =
        event.board.status() == Status::won ? "Every hole is pegged.\n" : why_lost_line(event.board);
    if (!game.solitaire()) {
        lines += fmt::format("Player {} scores {}.\n", event.player, event.board.score()) + totals_line(game);
    }
    for (const int player : event.knocked_out) {
        lines += fmt::format("Player {} is out.\n", player);
    }
    if (game.outright_winner() && !game.solitaire()) {
        lines += "That ends the match.\n";
    } else if (count_of(game.out()) == game.players()) {
        lines += "Of the last to go out, the lowest total wins.\n";
    }
    return lines + (game.over() ? result_line(game) : fresh_board_lines(game));
}

std::string why_not_pegged(Refusal refusal, int hole, const Pegboard& board) {
    if (refusal == Refusal::outside) {
        return tr("There is no hole {0}. They run from 1 to {1}.", hole, board.rules().holes);
    }
    if (refusal == Refusal::taken) {
        return tr("Hole {0} takes only one peg.", hole);
    }
    if (refusal == Refusal::too_big) {
        return tr("Hole {0} is more than the {1} left to make.", hole, board.remaining());
    }
    if (board.rules().most_pegs < board.rules().holes && board.remaining() > 0) {
        return tr_n("Those holes do not make {1} with at most {0} peg.",
                    "Those holes do not make {1} with at most {0} pegs.", board.rules().most_pegs,
                    board.roll().total());
    }
    return tr("Those holes do not add up to the roll of {0}.", board.roll().total());
}

// A peg cannot be taken out, so the whole line is tried on a copy of the board before any of it counts.
std::vector<Move> read_pegs(const Words& typed, Pegboard board) {
    const std::string advice = tr("Type the numbers of open holes, like 2 4 6, or q to quit.");
    if (typed.empty()) {
        throw Mistyped(advice);
    }
    std::vector<Move> pegs;
    for (const std::string_view word : typed) {
        const auto hole = parse_whole<int>(word);
        if (!hole) {
            throw Mistyped(advice);
        }
        if (const auto refusal = board.check(Pick{*hole})) {
            throw Mistyped(why_not_pegged(*refusal, *hole, board));
        }
        board.apply(pegs.emplace_back(Pick{*hole}));
    }
    return pegs;
}

std::vector<Move> ask_for_dice(Keyboard& keyboard, const Match& match, const std::vector<Dice>& offered) {
    return keyboard.ask(tr("Roll 1 die or 2? Enter rolls 2:"), [&](const Words& typed) {
        const int count = typed.empty() ? offered.front().count : lone_number(typed).value_or(0);
        const auto dice = std::ranges::find(offered, count, &Dice::count);
        if (dice == offered.end()) {
            throw Mistyped(tr("Type 1 for one die, 2 for both, or q to quit."));
        }
        return std::vector<Move>{match.next_roll(*dice)};
    });
}

Holes read_open_holes(std::string_view text, int holes) {
    Holes open;
    for (const std::string_view piece : list_items(text)) {
        const int hole = parse_whole<int>(piece).value_or(0);
        if (hole < 1 || hole > holes || open.has(hole)) {
            throw BadValue(tr("Give holes from 1 to {0}, each at most once, like 1,2,5.", holes));
        }
        open = open + Holes{hole};
    }
    return open;
}

Roll read_total(std::string_view text, const Pegboard& board) {
    const std::vector<Roll> rolls = odds::a_roll_for_each_total(board);
    const int lowest = rolls.front().total();
    return nth(rolls, read_whole(text, lowest, rolls.back().total()) - lowest);
}

class EliminationText final : public GameText {
public:
    explicit EliminationText(GameFlags& given) : GameText(elimination::info(), given), given_(given) {}

    std::string opening(const AnyGame& game) const override {
        return "Elimination\n" + fresh_board_lines(game.as<Game>());
    }

    std::string entry(const Match& match) const override {
        const Event& event = *match.last_event<Event>();
        const std::string line = move_line(event.move, event.board.remaining());
        if (event.board.finished()) {
            return line + finished_board_lines(event, match.game().as<Game>());
        }
        return line + (event.board.status() == Status::roll ? open_holes_line(event.board) : "");
    }

    std::vector<Move> ask_for_moves(Keyboard& keyboard, const Match& match) const override {
        if (const auto dice = match.game().dice_on_offer(); !dice.empty()) {
            return dice.size() == 1 ? std::vector<Move>{match.next_roll(dice.front())}
                                    : ask_for_dice(keyboard, match, dice);
        }
        const Pegboard& board = match.game().as<Game>().board();
        return keyboard.ask(tr("Holes to make {0}:", board.remaining()),
                            [&](const Words& typed) { return read_pegs(typed, board); });
    }

    std::vector<Command> commands() override { return {puzzle_command(given_)}; }

    void prepare(Use /*use*/, Progress& progress) override {
        if (const auto& rules = setup().rules.as<Rules>(); rules.knockout > 0 && rules.rounds > 1) {
            progress.note(tr("--knockout takes the place of --rounds, which changes nothing here."));
        }
    }

    std::vector<Flag> odds_flags(bool analysing) override {
        std::vector<Flag> flags{
            {"--open", "1,2,5", tr("Start with only these holes open"), [this](std::string_view text) {
                 open_ = read_open_holes(text, setup().rules.as<Rules>().holes);
             }}};
        if (analysing) {
            flags.push_back({"--roll", "N", tr("Rank every way to make this total"),
                             [this](std::string_view text) { roll_ = read_total(text, board_asked()); }});
        }
        return flags;
    }

    std::string analyse(const OddsQuestion& question, Progress& progress) const override {
        const auto analysis = progress.run(tr("Solving"), odds::analyse(board_asked(), setup().players()));
        if (question.as_csv) {
            return csv_report(analysis);
        }
        return question.as_json ? json_report(analysis) : report(analysis);
    }

    std::string simulate(const OddsQuestion& question, Progress& progress) const override {
        const Pegboard board = board_asked();
        if (setup().players() > 1 || board.rules().rounds > 1) {
            progress.note(
                tr("--players and --rounds change nothing here, and nor does a knockout: each simulated "
                   "game is one board, played to win. For a whole match, use analyse."));
        }
        const Simulation asked = simulation(question, progress);
        const odds::EliminationOdds solved(board.rules(), Aim::win);
        const auto tally = progress.run(tr("Simulating"), odds::simulate(solved, board.open(), asked));
        const Distribution exact = odds::score_distribution(solved, board);
        if (question.as_csv) {
            return csv_report(tally, exact);
        }
        return question.as_json ? json_report(tally, exact, asked.seed) : report(tally, exact, board);
    }

private:
    Pegboard board_asked() const {
        const auto& rules = setup().rules.as<Rules>();
        Pegboard board(rules, open_.value_or(Holes::up_to(rules.holes)));
        if (roll_) {
            board.apply(*roll_);
        }
        return board;
    }

    GameFlags& given_;
    std::optional<Holes> open_;
    std::optional<Roll> roll_;
};

} // namespace

std::unique_ptr<GameText> as_text(GameFlags& given) {
    return std::make_unique<EliminationText>(given);
}

} // namespace pegs::elimination
