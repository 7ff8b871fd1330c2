#include "ui/line_chart.hpp"

#include "support/catch.hpp"
#include "support/fake_ruler.hpp"

namespace pegs::ui {

TEST_CASE("A line along the chart's edge keeps its badge off the labels of both axes") {
    const test::FakeRuler ruler;
    Page page({960, 720}, ruler);
    const double level = GENERATE(0.0, 1.0);
    Rect badge;
    const Series line{.points = {{0, level}, {1, level}},
                      .badge = [&](Page& /*page*/, Point at) { badge = Rect::around(at, 40, 40); }};
    line_chart(page, {0, 0, 400, 200},
               {{line}, {{0, "Start"}, {1, "After 9 moves"}}, {{0, "0%"}, {1, "100%"}}});
    REQUIRE(page.readings().size() == 4);
    REQUIRE(badge.w > 0);
    for (const Reading& label : page.readings()) {
        CHECK_FALSE(label.box.overlaps(badge));
    }
}

} // namespace pegs::ui
