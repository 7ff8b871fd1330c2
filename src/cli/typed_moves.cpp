#include "cli/typed_moves.hpp"

#include "cli/flag_values.hpp"
#include "words/translate.hpp"

#include <iostream>
#include <limits>

namespace pegs::cli {
namespace {

using Words = std::vector<std::string_view>;

/// Thrown with a sentence that says what is wrong with a typed line.
struct Mistyped : std::invalid_argument {
    using std::invalid_argument::invalid_argument;
};

constexpr std::size_t longest_line = 200;

/// Nothing at the end of the input.
std::optional<std::string> read_typed_line() {
    std::string line;
    for (char letter = 0; std::cin.get(letter) && letter != '\n';) {
        if (line.size() == longest_line) {
            std::cin.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
            throw Mistyped(words::tr("That line is too long."));
        }
        line += letter;
    }
    return line.empty() && !std::cin ? std::nullopt : std::optional(lower_case(line));
}

bool is_only(const Words& typed, std::string_view word) {
    return typed.size() == 1 && (typed[0] == word || typed[0] == word.substr(0, 1));
}

std::vector<Move> ask(const std::string& prompt, const std::function<std::vector<Move>(const Words&)>& read) {
    while (true) {
        std::cerr << prompt << ' ';
        try {
            const auto line = read_typed_line();
            if (!line) {
                std::cerr << '\n';
                return {};
            }
            Words typed = split(*line, " \t\r,+");
            std::erase(typed, "");
            return is_only(typed, "quit") ? std::vector<Move>{} : read(typed);
        } catch (const Mistyped& mistake) {
            std::cerr << mistake.what() << '\n';
        }
    }
}

std::string why_not_pegged(Refusal refusal, int hole, const elimination::Pegboard& board) {
    if (refusal == Refusal::outside) {
        return words::tr("There is no hole {0}. They run from 1 to {1}.", hole, board.rules().holes);
    }
    if (refusal == Refusal::pegged) {
        return words::tr("Hole {0} takes only one peg.", hole);
    }
    if (refusal == Refusal::too_big) {
        return words::tr("Hole {0} is more than the {1} left to make.", hole, board.remaining());
    }
    return words::tr("Those holes do not add up to the roll of {0}.", board.roll().total());
}

// A peg cannot be taken out, so the whole line is tried on a copy of the board before any of it counts.
std::vector<Move> read_pegs(const Words& typed, elimination::Pegboard board) {
    const std::string advice = words::tr("Type the numbers of open holes, like 2 4 6, or q to quit.");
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

} // namespace

std::vector<Move> ask_for_moves(const Match<snakes::Game>& match) {
    const snakes::Game& game = match.game();
    return ask(words::tr("Player {0}, press Enter to roll:", game.to_move()), [&](const Words& typed) {
        if (!typed.empty() && !is_only(typed, "roll")) {
            throw Mistyped(words::tr("Press Enter by itself to roll, or type q to quit."));
        }
        return std::vector<Move>{match.next_roll(game.rules().dice)};
    });
}

std::vector<Move> ask_for_moves(const Match<elimination::Game>& match) {
    if (const auto dice = match.game().dice_on_offer(); !dice.empty()) {
        return {match.next_roll(dice.front())};
    }
    const elimination::Pegboard& board = match.game().board();
    return ask(words::tr("Holes to make {0}:", board.remaining()),
               [&](const Words& typed) { return read_pegs(typed, board); });
}

} // namespace pegs::cli
