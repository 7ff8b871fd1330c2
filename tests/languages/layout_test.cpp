#include "base/translate.hpp"
#include "languages/layout_faults.hpp"
#include "languages/shipped.hpp"
#include "platform/sdl/fonts.hpp"
#include "player/access.hpp"
#include "player/tour.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "ui/text.hpp"

namespace pegs::test {
namespace {

std::set<std::string> trailing_words_in(const std::string& code) {
    std::set<std::string> words;
    for (const auto& message : messages_in(code)) {
        words.merge(words_before_ellipses(message.second));
    }
    return words;
}

/// Phones, tablets, a Raspberry Pi's panel, a netbook, monitors and a television.
constexpr std::array<Size, 11> windows{{{360, 640},
                                        {640, 360},
                                        {390, 844},
                                        {844, 390},
                                        {800, 480},
                                        {800, 600},
                                        {800, 1280},
                                        {1024, 600},
                                        {1280, 720},
                                        {1920, 1080},
                                        {3840, 2160}}};

std::vector<std::string> faults_on(const ui::Page& page, const std::string& screen,
                                   const std::set<std::string>& trailing_words) {
    std::vector<std::string> faults = layout_faults(page, trailing_words);
    std::ranges::copy(finger_barriers(page), std::back_inserter(faults));
    const bool is_table = screen == "snakes" || screen == "elimination" || screen == "replay";
    if (is_table && page.text_scale() == 1 && page.size().h > 360 && !page.scrollers().empty()) {
        faults.emplace_back("the table scrolls");
    }
    // At any size, the way on is in plain view.
    const bool can_continue = ui::find_enabled(page.controls(), "continue-snakes") != nullptr;
    for (const ui::Control& control : page.controls()) {
        const std::string kind = control.id.substr(0, control.id.find('-'));
        const bool leads_on =
            std::ranges::count(std::array<std::string_view, 7>{"roll", "hole", "move", "play", "continue",
                                                               "close", "confirm"},
                               kind) > 0;
        if (leads_on && control.enabled && !control.in_view() && !control.id.ends_with("-elimination") &&
            !(control.id == "play-snakes" && can_continue)) {
            faults.push_back(control.id + " must be scrolled to");
        }
    }
    return faults;
}

/// Turns the player's window to each size in turn, and back.
void look_at_every_size(Player& player, const std::function<void(const ui::Page&, Size window)>& look) {
    for (const double text_scale : {1, 2}) {
        player.stage().set_comfort({text_scale});
        Size last_page;
        for (const Size window : windows) {
            player.stage().resize(window);
            const double scale = player.stage().scale();
            REQUIRE(scale >= 1);
            // A window of the same shape may be the same page, only drawn larger.
            if (const Size page{window.w / scale, window.h / scale}; std::exchange(last_page, page) != page) {
                look(player.page(), window);
            }
        }
    }
    player.stage().set_comfort({});
    player.stage().resize(usual_window);
}

} // namespace

TEST_CASE("Every screen fits every size of window, in every language, at both ends of the text's size") {
    const platform::Fonts fonts;
    std::vector<Language> languages = shipped().all();
    // The sanitizers are ten times as slow, and one language takes them through all the code.
    languages.erase(languages.begin(), PEGS_SANITIZED != 0 ? languages.end() - 1 : languages.begin());
    for (const Language& language : languages) {
        const std::set<std::string> trailing_words = trailing_words_in(language.code);
        std::set<std::string> told;
        Tour{usual_window, &fonts, shipped(language.code)}.walk([&](const std::string& place,
                                                                    Player& player) {
            look_at_every_size(player, [&](const ui::Page& page, Size window) {
                for (const std::string& fault : faults_on(page, player.screen(), trailing_words)) {
                    const std::string where = fmt::format("{} {} {}x{} {}%", language.code, player.screen(),
                                                          window.w, window.h, 100 * page.text_scale());
                    if (told.insert(where + fault).second) {
                        FAIL_CHECK(where << ": " << fault << " @ " << place);
                    }
                }
            });
        });
        CHECK(told.empty());
    }
}

TEST_CASE("No control on a table moves when its exact odds arrive") {
    const platform::Fonts fonts;
    const snakes::Board& board = snakes::quick_board();
    const std::vector<Launch> tables{
        snakes_table({{.board = board}, plain_seats(1)}, {}),
        snakes_table({{.board = board, .bump = true, .choose = true}, plain_seats(2)}, {}),
        snakes_table({{.board = board, .choose = true}, plain_seats(4)}, {}),
        elimination_table({{.holes = 9}}, {}),
        elimination_table({{.holes = 9, .rounds = 2}}, {}),
        elimination_table({{.holes = 9, .rounds = 2}, plain_seats(2)}, {}),
        elimination_table({{.holes = 9}, plain_seats(5)}, {})};
    const auto places = [](Player& player) {
        std::vector<Rect> boxes;
        look_at_every_size(player, [&](const ui::Page& page, Size /*window*/) {
            std::ranges::copy(mapped(page.controls(), &ui::Control::box), std::back_inserter(boxes));
        });
        return boxes;
    };
    for (const Language& language : shipped().all()) {
        for (int table = 0; table < count_of(tables); ++table) {
            CAPTURE(language.code, table);
            Player player(nth(tables, table), usual_window, {}, &fonts, shipped(language.code));
            const std::vector<Rect> before = places(player);
            REQUIRE(player.reads("–"));
            player.finish_work();
            REQUIRE_FALSE(player.reads("–"));
            CHECK(places(player) == before);
        }
    }
}

TEST_CASE("At 200% the menu's words are twice as large, and wrap") {
    const platform::Fonts fonts;
    for (const Language& language : shipped().all()) {
        Player player({}, usual_window, {}, &fonts, shipped(language.code));
        player.settings().prefer(&store::Preferences::text_size, 200);
        const std::string sentence = tr("Roll, add up and peg the holes. Lowest score wins.");
        const ui::Page page = player.page();
        double size = 0;
        for (const ui::Mark& mark : page.canvas().marks) {
            const auto* text = std::get_if<ui::Text>(&mark);
            if (text != nullptr && sentence.starts_with(text->text)) {
                size = text->font.size;
            }
        }
        INFO(language.code);
        CHECK(size == 2 * theme::body().size);
    }
}

TEST_CASE("The layout check sees each kind of fault") {
    const FakeRuler ruler;
    ui::Page page({960, 720}, ruler);
    ui::label(page, "Far too many words", {0, 0, 40, 30}, {});
    page.draw(ui::Text{"Tiny", {0, 120}, theme::body(11)});
    ui::label(page, "Under", {0, 200, 400, 30}, {});
    ui::label(page, "Over", {10, 205, 400, 30}, {});
    page.draw(ui::Panel{.box = {0, 300, 60, 30}, .fill = white});
    ui::label(page, "Sticking out", {0, 300, 400, 30}, {});
    ui::label(page, "Off the page", {940, 400, 400, 30}, {});
    ui::label(page, "Please wait…", {0, 500, 400, 30}, {});
    ui::label(page, "Half covered", {0, 550, 400, 30}, {});
    page.draw(ui::Panel{.box = {50, 550, 200, 30}, .fill = white});
    ui::label(page, "Roll, Pla…!", {0, 600, 400, 30}, {});
    ui::text("Unbreakable").put(page, {600, 0, 50, 60});

    const std::vector<std::string> faults = layout_faults(page, {"wait"});
    REQUIRE(faults.size() == 8);
    CHECK(faults[0].starts_with("cut short: F"));
    CHECK(faults[1] == "too small: Tiny");
    CHECK(faults[2] == "overlapping: Over | Under");
    CHECK(faults[3] == "out of its place: Sticking out");
    CHECK(faults[4] == "out of its place: Off the page");
    CHECK(faults[5] == "under a panel: Half covered");
    CHECK(faults[6] == "cut short: Roll, Pla…!");
    CHECK(faults[7] == "broken: Unbreak|able");
}

TEST_CASE("The check of controls sees each kind of fault") {
    const FakeRuler ruler;
    ui::Page page({360, 640}, ruler);
    page.add({"small"}, {0, 0, 100, 43});
    page.add({"outside"}, {300, 100, 100, 50});
    page.add({"under"}, {0, 200, 100, 50});
    page.add({"over"}, {90, 200, 100, 50});
    CHECK(finger_barriers(page) == std::vector<std::string>{"small is smaller than a finger",
                                                            "outside is off the page",
                                                            "over overlaps under"});
}

} // namespace pegs::test
