#include "player/player.hpp"
#include "support/catch.hpp"
#include "support/vision.hpp"

#include <map>
#include <span>

namespace pegs::test {
namespace {

/// The lightest grain of the wooden table, under the light in its middle. The painting's tests check each
/// set's.
constexpr Colour lightest_table{0x764F32};

Colour laid_over(Colour under, Colour over) {
    return mix(under, {over.rgb}, over.opacity);
}

/// Checks each line of text against the colour that the marks below it leave.
class ContrastCheck {
public:
    explicit ContrastCheck(bool high) : high_(high) {}

    void check(Player& player) {
        const ui::Page page = player.page();
        const std::span<const ui::Mark> marks = page.canvas().marks;
        int checked = 0;
        for (std::size_t index = 0; index < marks.size(); ++index) {
            const auto* text = std::get_if<ui::Text>(&marks[index]);
            if (text == nullptr || text->text.empty()) {
                continue;
            }
            const double to_middle = (1 - static_cast<int>(text->align)) / 2.0;
            const Point middle = text->at + Point{page.ruler().width(text->text, text->font) * to_middle,
                                                  -text->font.size / 3};
            if (const std::optional<Colour> ground = colour_at(middle, marks.first(index))) {
                INFO(player.screen() << ": " << text->text);
                CHECK(contrast_ratio(laid_over(*ground, text->colour), *ground) >= (high_ ? 7 : 4.5));
                ++checked;
            }
        }
        CHECK(checked > 0);
    }

    /// Checks the page that each click leads to.
    void walk(Player& player, const std::vector<std::string>& clicks) {
        player.settings().prefer(&store::Preferences::high_contrast, high_);
        check(player);
        for (const std::string& id : clicks) {
            player.click(id);
            player.settle();
            check(player);
        }
    }

private:
    /// Nothing on a drawing, whose colours a page does not tell.
    std::optional<Colour> colour_at(Point at, std::span<const ui::Mark> marks) {
        std::optional<Colour> ground = lightest_table;
        for (const ui::Mark& mark : marks) {
            if (const auto* panel = std::get_if<ui::Panel>(&mark);
                panel != nullptr && panel->box.contains(at)) {
                const Colour fill = mix(panel->fill, panel->fill_bottom.value_or(panel->fill),
                                        (at.y - panel->box.y) / panel->box.h);
                if (ground || fill.opacity >= 1) {
                    ground = laid_over(ground.value_or(fill), fill);
                }
            } else if (const auto* picture = std::get_if<ui::Picture>(&mark);
                       picture != nullptr && covers(*picture, at)) {
                ground.reset();
            }
        }
        return ground;
    }

    bool covers(const ui::Picture& picture, Point at) {
        if (!bounds_.contains(picture.key)) {
            bounds_[picture.key] = picture.make().bounds();
        }
        return bounds_[picture.key].contains((at - picture.origin) * (1 / picture.scale));
    }

    bool high_;
    std::map<std::string, Rect> bounds_;
};

} // namespace

TEST_CASE("Text on the table, on cards and on buttons has a contrast of 4.5 to 1, or 7 in high contrast") {
    ContrastCheck contrast(GENERATE(false, true));
    Player menu({});
    contrast.walk(menu, {"sets", "set-space", "settings", "sound", "back", "help", "seed"});
    Player setup({});
    contrast.walk(setup,
                  {"setup-snakes", "robot-1", "aids-1", "close", "tab-rules", "tab-board", "tab-aids"});
    Player history({});
    contrast.walk(history, {"history", "tab-statistics", "tab-dice", "menu", "workshop"});
    Player snakes(launch(snakes::info(), {{1, 2}, {2, 3}}));
    contrast.walk(snakes, {"roll", "roll", "restart"});
    Player pegs(launch(elimination::info(), {{1, 2}, {1, 1}}));
    contrast.walk(pegs, {"roll", "hint", "hole-2", "hole-1", "roll"});
}

} // namespace pegs::test
