#include "rules/snakes/built_in_boards.hpp"

namespace pegs::snakes {

// clang-format off
Board classic_board() {
    return {"Classic", 100, 10, {
        {4, 14}, {9, 31}, {20, 38}, {28, 84}, {40, 59}, {63, 81}, {71, 91},
        {17, 7}, {54, 34}, {62, 18}, {64, 60}, {87, 24}, {93, 73}, {95, 75}, {99, 78}}};
}
// clang-format on

} // namespace pegs::snakes
