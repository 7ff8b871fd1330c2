#include "ui/notices.hpp"

#include "support/catch.hpp"
#include "support/fake_ruler.hpp"
#include "ui/stage.hpp"

namespace pegs::ui {

TEST_CASE("On a page that is all controls, the first warning is still shown, and nothing else is") {
    const test::FakeRuler ruler;
    Page page(Size{960, 720}, ruler);
    page.add({"board"}, page.area());
    Notices notices;
    notices.add({"Saved", Notice::Kind::good_news});
    notices.add({"First"});
    notices.add({"Second"});
    notices.put(page);

    std::vector<std::string> shown;
    for (const Mark& mark : page.canvas().marks) {
        if (const auto* text = std::get_if<Text>(&mark)) {
            shown.push_back(text->text);
        }
    }
    CHECK(shown == std::vector<std::string>{"First"});
}

} // namespace pegs::ui
