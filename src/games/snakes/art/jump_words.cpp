#include "games/snakes/art/jump_words.hpp"

#include "base/translate.hpp"

namespace pegs::snakes {
namespace {

constexpr JumpWords on_the_ground{
    .up = {"ladder", tr_later("A ladder from {0} up to {1}."), tr_later("Ladders"), tr_later("Fewer ladders"),
           tr_later("More ladders"), tr_later("Up the ladders"),
           tr_later("Stop at the foot of a ladder, and you climb to its top.")},
    .down = {"snake", tr_later("A snake from {0} down to {1}."), tr_later("Snakes"), tr_later("Fewer snakes"),
             tr_later("More snakes"), tr_later("Down the snakes"),
             tr_later("Stop on the head of a snake, and you slide to its tail.")},
    .pitch = tr_later("Climb the ladders, dodge the snakes, race to {0}."),
    .printed_rule = tr_later("Climb up the ladders and slide down the snakes. The first to {0} wins."),
    .how_to_draw =
        tr_later("Drag from one square to another, or tap one and then the other. Up makes a ladder, "
                 "down a snake."),
    .drag_prompt = tr_later("Drag from square to square: up for a ladder, down for a snake."),
    .end_prompt = tr_later("Pick the other end: higher for a ladder, lower for a snake."),
    .select_prompt = tr_later("Select a snake or a ladder to see what it adds or saves."),
    .to_shorten = tr_later("For a shorter game, try fewer squares or more ladders."),
    .to_lengthen = tr_later("For a longer game, try more squares or more snakes."),
    .to_mend = tr_later("Try more squares, more snakes or other rules.")};

constexpr JumpWords in_the_sky{
    .up = {"rocket", tr_later("A rocket from {0} up to {1}."), tr_later("Rockets"), tr_later("Fewer rockets"),
           tr_later("More rockets"), tr_later("Up the rockets"),
           tr_later("Stop on a rocket, and it flies you up to its planet.")},
    .down = {"comet", tr_later("A comet from {0} down to {1}."), tr_later("Comets"), tr_later("Fewer comets"),
             tr_later("More comets"), tr_later("Down the comets"),
             tr_later("Stop on a comet, and you slide down its tail.")},
    .pitch = tr_later("Ride the rockets, dodge the comets, race to {0}."),
    .printed_rule = tr_later("Fly up with the rockets and slide down the comets. The first to {0} wins."),
    .how_to_draw =
        tr_later("Drag from one square to another, or tap one and then the other. Up makes a rocket, "
                 "down a comet."),
    .drag_prompt = tr_later("Drag from square to square: up for a rocket, down for a comet."),
    .end_prompt = tr_later("Pick the other end: higher for a rocket, lower for a comet."),
    .select_prompt = tr_later("Select a comet or a rocket to see what it adds or saves."),
    .to_shorten = tr_later("For a shorter game, try fewer squares or more rockets."),
    .to_lengthen = tr_later("For a longer game, try more squares or more comets."),
    .to_mend = tr_later("Try more squares, more comets or other rules.")};

} // namespace

std::string JumpWords::tell(Jump jump) const {
    return tr(of(jump).one, jump.from, jump.to);
}

const JumpWords& jump_words(const draw::Set& set) {
    return set.climb == draw::Climb::rocket ? in_the_sky : on_the_ground;
}

} // namespace pegs::snakes
