#include "support/catch.hpp"
#include "ui/page.hpp"

namespace pegs::ui {

TEST_CASE("Up and Down lead from a slider to the buttons beside it") {
    const std::vector<Control> controls{
        {.id = "row", .box = {0, 0, 900, 60}},
        {.id = "next", .box = {0, 70, 60, 60}},
        {.id = "slider", .meaning = {Meaning::Role::slider}, .box = {70, 70, 700, 60}},
        {.id = "clear", .box = {780, 70, 120, 60}}};
    CHECK(focus_after({Key::down}, controls, "row", false)->id == "slider");
    CHECK(focus_after({Key::up}, controls, "slider", false)->id == "next");
    CHECK(focus_after({Key::down}, controls, "slider", false)->id == "clear");
}

} // namespace pegs::ui
