#include "games/elimination/puzzle/words.hpp"

#include "base/text.hpp"
#include "engine/words/words.hpp"

namespace pegs::elimination {

std::string level_name(Level level) {
    constexpr std::array names{tr_later("Easy"), tr_later("Medium"), tr_later("Hard")};
    return tr(names.at(static_cast<std::size_t>(level)));
}

std::string step_in_words(const PuzzleBoard& board, const Step& step) {
    const int total = nth(board.puzzle().rolls, step.roll).total();
    std::vector<int> holes = step.pegs.list();
    std::ranges::reverse(holes);
    const std::string sum = words::addition(holes);
    switch (step.reason) {
    case Step::Reason::wrong_peg:
        return tr("Take out {0}: with that in the {1}, the rolls cannot all be made.", words::listing(holes),
                  total);
    case Step::Reason::only_way:
        if (const Holes in = nth(board.pegs(), step.roll); !in.empty()) {
            return tr("With {0} in, only {1} can still make {2}.", words::listing(in.list()), sum, total);
        }
        return tr("Only {0} can still make {1}.", sum, total);
    case Step::Reason::only_place:
        if (holes.size() == 1) {
            return tr("Hole {0} needs a peg, and only a roll of {0} can still use it.", total);
        }
        return tr("Hole {0} needs a peg, and only {1} = {2} can still use it.", step.hole, sum, total);
    case Step::Reason::others_fail:
        return tr("Make {0} with {1}: any other way leaves a roll that cannot be made.", total, sum);
    default:
        return tr("Make one {0} with {1}: otherwise a roll is left that cannot be made.", total, sum);
    }
}

std::string hints_in_words(int hints) {
    return hints == 0 ? tr("No hints") : tr_n("{0} hint", "{0} hints", hints);
}

std::string streak_in_words(int days) {
    return tr_n("Streak: {0} day", "Streak: {0} days", days);
}

std::string result_to_share(const Diary& diary, Day day, int streak) {
    std::vector<std::string> lines{fmt::format("Pegs & Ladders · {} {}", tr("Daily puzzle"), to_text(day))};
    for (const Level level : levels) {
        const auto found = diary.find({day, level});
        if (found == diary.end() || !found->second.solved) {
            lines.push_back("⬜ " + level_name(level));
        } else {
            const int hints = found->second.hints;
            lines.push_back((hints == 0 ? "🟩 " : "🟨 ") +
                            tr("{0} · {1}", level_name(level), hints_in_words(hints)));
        }
    }
    if (streak > 0) {
        lines.push_back(streak_in_words(streak));
    }
    return join(lines, "\n");
}

} // namespace pegs::elimination
