#include "cli/typed_moves.hpp"

#include "base/strings.hpp"
#include "engine/words/players.hpp"

#include <iostream>

namespace pegs {
namespace {

using Words = std::vector<std::string_view>;

/// Thrown with a sentence that says what is wrong with a typed line.
struct Mistyped : std::invalid_argument {
    using std::invalid_argument::invalid_argument;
};

constexpr std::size_t longest_line = 200;

bool is_only(const Words& typed, std::string_view word) {
    return typed.size() == 1 && (typed[0] == word || typed[0] == word.substr(0, 1));
}

std::vector<Move> ask(Keyboard& keyboard, const std::string& prompt,
                      const std::function<std::vector<Move>(const Words&)>& read) {
    while (true) {
        const std::optional<std::string> answer = keyboard.ask(prompt, longest_line + 1);
        if (!answer) {
            return {};
        }
        try {
            if (answer->size() > longest_line) {
                throw Mistyped(tr("That line is too long."));
            }
            const std::string line = lower_case(*answer);
            Words typed = split(line, " \t\r,+");
            std::erase(typed, "");
            return is_only(typed, "quit") ? std::vector<Move>{} : read(typed);
        } catch (const Mistyped& mistake) {
            std::cerr << mistake.what() << '\n';
        }
    }
}

std::string why_not_pegged(Refusal refusal, int hole, const elimination::Pegboard& board) {
    if (refusal == Refusal::outside) {
        return tr("There is no hole {0}. They run from 1 to {1}.", hole, board.rules().holes);
    }
    if (refusal == Refusal::pegged) {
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
std::vector<Move> read_pegs(const Words& typed, elimination::Pegboard board) {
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

/// The number that is all of the line, if it is.
std::optional<int> lone_number(const Words& typed) {
    return typed.size() == 1 ? parse_whole<int>(typed[0]) : std::nullopt;
}

std::vector<Move> ask_for_steps(Keyboard& keyboard, const snakes::Game& game) {
    std::vector<std::string> offers;
    offers.reserve(game.choices().size());
    for (const snakes::Walk& walk : game.choices()) {
        offers.push_back(tr("{0} (to square {1})", walk.steps, walk.to));
    }
    const std::string prompt =
        tr("Player {0}, move by which of {1}?", game.to_move(), words::listing(offers));
    return ask(keyboard, prompt, [&](const Words& typed) {
        const auto steps = lone_number(typed);
        if (!steps || game.check(Pick{*steps})) {
            throw Mistyped(tr("Type one of {0}, or q to quit.", words::listing(game.picks())));
        }
        return std::vector<Move>{Pick{*steps}};
    });
}

std::vector<Move> ask_for_dice(Keyboard& keyboard, const Match<elimination::Game>& match,
                               const std::vector<Dice>& offered) {
    return ask(keyboard, tr("Roll 1 die or 2? Enter rolls 2:"), [&](const Words& typed) {
        const int count = typed.empty() ? offered.front().count : lone_number(typed).value_or(0);
        const auto dice = std::ranges::find(offered, count, &Dice::count);
        if (dice == offered.end()) {
            throw Mistyped(tr("Type 1 for one die, 2 for both, or q to quit."));
        }
        return std::vector<Move>{match.next_roll(*dice)};
    });
}

} // namespace

std::vector<Move> ask_for_moves(Keyboard& keyboard, const Match<snakes::Game>& match) {
    const snakes::Game& game = match.game();
    if (!game.choices().empty()) {
        return ask_for_steps(keyboard, game);
    }
    return ask(keyboard, tr("Player {0}, press Enter to roll:", game.to_move()), [&](const Words& typed) {
        if (!typed.empty() && !is_only(typed, "roll")) {
            throw Mistyped(tr("Press Enter by itself to roll, or type q to quit."));
        }
        return std::vector<Move>{match.next_roll(game.rules().dice)};
    });
}

std::vector<Move> ask_for_moves(Keyboard& keyboard, const Match<elimination::Game>& match) {
    if (const auto dice = match.game().dice_on_offer(); !dice.empty()) {
        return dice.size() == 1 ? std::vector<Move>{match.next_roll(dice.front())}
                                : ask_for_dice(keyboard, match, dice);
    }
    const elimination::Pegboard& board = match.game().board();
    return ask(keyboard, tr("Holes to make {0}:", board.remaining()),
               [&](const Words& typed) { return read_pegs(typed, board); });
}

} // namespace pegs
