#include "cli/advice.hpp"

#include "base/text.hpp"
#include "base/translate.hpp"

namespace pegs {

std::string what_is_accepted(const std::string& id, const std::vector<std::string>& values) {
    if (id == "dice") {
        return tr("Give 1 to {0} dice of {1} to {2} sides, like 2d6.", Dice::most, Dice::fewest_sides,
                  Dice::most_sides);
    }
    if (values.size() <= most_values_listed) {
        return tr("Give one of these: {0}.", join(values, ", "));
    }
    return values.front() == "off"
               ? tr("Give a whole number from {0} to {1}, or off.", values[1], values.back())
               : tr("Give a whole number from {0} to {1}.", values.front(), values.back());
}

std::string players_advice(int fewest) {
    return tr("A knockout needs {0} players or more.", fewest);
}

std::string rolls_advice(Dice dice) {
    Roll highest;
    Roll lowest;
    for (int die = 0; die < dice.count; ++die) {
        highest.add(dice.sides);
        lowest.add(1);
    }
    return tr_n("Give rolls like {1},{2}, each with {0} face from 1 to {3}.",
                "Give rolls like {1},{2}, each with {0} faces from 1 to {3}.", dice.count, to_text(highest),
                to_text(lowest), dice.sides);
}

std::string preset_advice(const std::vector<std::string>& choices) {
    return tr("Give one of the game's presets ({0}).", join(choices, "; "));
}

std::string only_for_advice(const GameInfo& game) {
    return tr("This flag is only for {0}.", game.title());
}

std::string second_set_advice() {
    return tr("Give a question for the lab, and here a link to other rules of the same game.");
}

} // namespace pegs
