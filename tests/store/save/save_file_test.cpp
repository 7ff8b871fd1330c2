#include "store/formats.hpp"

#include "base/text.hpp"
#include "engine/session.hpp"
#include "games/snakes/boards/board_file.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/random_rules.hpp"

#include <limits>

namespace pegs::store {
namespace {

std::string any_seat_name(Random& random) {
    // Among them are the characters that a reader of text takes for line ends or a byte-order mark.
    constexpr std::u32string_view letters = U"aZ \"\\/{}%<é€字ש🎲\u007F\u0085\u2028\u2029\u202E\uFEFF\uFFFD";
    std::u32string name;
    for (int left = random.between(0, Seat::longest_name); left > 0; --left) {
        name += nth(letters, random.below(static_cast<int>(letters.size())));
    }
    return to_utf8(name);
}

template <DiceGame Game>
test::MatchOf<Game> any_fresh_match(const typename Game::Rules& rules, Random& random,
                                    int fewest_players = 1) {
    test::SetupOf<Game> setup{rules, plain_seats(random.between(fewest_players, 3))};
    for (Seat& seat : setup.seats) {
        seat = {any_seat_name(random), random.below(Seat::most_in_window),
                static_cast<Brain>(random.below(4))};
        if (!seat.is_computer()) {
            seat.aids = {random.below(2) == 0, random.below(2) == 0, random.below(2) == 0};
        }
    }
    setup.aids.own_dice = random.below(2) == 0;
    if (random.below(2) == 0) {
        setup.series = {true, random.below(count_of(setup.seats)),
                        std::vector(setup.seats.size(), random.below(9))};
    }
    const std::array<Seed, 3> seeds{0, std::numeric_limits<Seed>::max(), random.next()};
    DiceCup cup{seeds.at(to_size(random.below(3)))};
    for (int left = random.below(4); left > 0; --left) {
        cup.script.push_back(roll(random.next(), 0, {random.between(1, Dice::most), Dice::most_sides}));
    }
    const Match match(setup, cup);
    return random.below(3) == 0 ? match.taken_back_to(0) : match;
}

template <DiceGame Game>
void require_same_after_saving(const test::MatchOf<Game>& match) {
    const std::string text = save_text({match, 1'800'000'000});
    const Record record = parse_save(text, "game.json", test::both_games());
    const auto back = test::MatchOf<Game>(record.match);
    REQUIRE(record.time == 1'800'000'000);
    REQUIRE(back.setup() == match.setup());
    REQUIRE(back.cup() == match.cup());
    REQUIRE(back.moves() == match.moves());
    REQUIRE(back.practice() == match.practice());
    REQUIRE(back.game().to_move() == match.game().to_move());
    REQUIRE(back.game().picks() == match.game().picks());
    REQUIRE(back.game().winners() == match.game().winners());
    REQUIRE(back.next_roll({}) == match.next_roll({}));
    REQUIRE(save_text(record) == text);
}

template <DiceGame Game>
void save_along_the_way(test::MatchOf<Game> match, Random& random) {
    constexpr std::size_t each_of_the_first = 8;
    constexpr std::size_t most_moves = 200;
    while (!match.game().over() && match.moves().size() < most_moves) {
        if (match.moves().size() < each_of_the_first || random.below(20) == 0) {
            require_same_after_saving(match);
        }
        const std::vector<Dice> dice = match.game().dice_on_offer();
        const bool typed_in = match.setup().own_dice && !dice.empty();
        match.play(typed_in ? Move(roll(random.next(), 0, dice.back()))
                            : computer_move(match, Brain::easy, nullptr).value());
    }
    require_same_after_saving(match);
}

std::string save_sample(const std::string& name) {
    return read_file(std::filesystem::path(PEGS_SAMPLES "/save/samples") / name, largest_save_file);
}

std::string with_each(std::string_view text, char old, std::string_view replacement) {
    std::string result;
    for (const char letter : text) {
        result += letter == old ? replacement : std::string_view(&letter, 1);
    }
    return result;
}

std::string save_as_utf16(std::string_view text, bool big_endian) {
    std::string bytes;
    for (const char32_t point : U'\uFEFF' + code_points(text)) {
        bytes += static_cast<char>(big_endian ? point >> 8U : point);
        bytes += static_cast<char>(big_endian ? point : point >> 8U);
    }
    return bytes;
}

TEST_CASE("A game of Snakes and Ladders comes back the same from any point") {
    Random random(51);
    for (int game = 0; game < 30; ++game) {
        save_along_the_way(any_fresh_match<snakes::Game>(test::random_snakes_rules(random, 30), random),
                           random);
    }
}

TEST_CASE("A game of Elimination comes back the same from any point") {
    Random random(52);
    for (int game = 0; game < 30; ++game) {
        save_along_the_way(any_fresh_match<elimination::Game>(test::random_elimination_rules(random), random),
                           random);
    }
}

TEST_CASE("A pub match comes back the same from any point") {
    Random random(53);
    for (int game = 0; game < 10; ++game) {
        save_along_the_way(any_fresh_match<elimination::Game>(test::random_pub_rules(random), random, 2),
                           random);
    }
}

TEST_CASE("Only a game with a pub rule has format 3, or names those rules") {
    const auto text = [](const elimination::Rules& rules) {
        return save_text({test::MatchOf<elimination::Game>({rules, plain_seats(2)}, {}), 0});
    };
    CHECK(text({.holes = 9}).substr(13, 1) == "1");
    CHECK(text({.holes = 9}).find("knockout") == std::string::npos);
    CHECK(text({.knockout = 45}).substr(13, 1) == "3");
    CHECK(text({.shut_wins = true}).substr(13, 1) == "3");
}

TEST_CASE("A knockout for one is refused in a saved game, and given a second seat in the settings") {
    const std::string setup = R"({"rules": {"knockout": "45"}, "seats": [{}]})";
    CHECK_THROWS_WITH(
        parse_save(R"({"format": 3, "game": "elimination", "seed": "1", "moves": [], "setup": )" + setup +
                       "}",
                   "game.json", test::both_games()),
        containing("seats"));
    const Settings settings =
        parse_settings(R"({"format": 1, "elimination": )" + setup + "}", "settings.json", test::both_games());
    CHECK(settings.setups.at(&elimination::info()).players() == 2);
}

TEST_CASE("The longest name that can be typed comes back, though each character is several code points") {
    for (const std::string_view character : {"e\u0301", "कि", "🇳🇴", "👨\u200D👩\u200D👧", "a\u200Db"}) {
        test::SetupOf<elimination::Game> setup;
        for (int count = 0; count < Seat::longest_name; ++count) {
            setup.seats[0].name += character;
        }
        require_same_after_saving(test::MatchOf<elimination::Game>(setup, {}));
    }
}

TEST_CASE("Every built-in board comes back from a saved game, at the largest table") {
    for (const snakes::BuiltInBoard& built_in : snakes::built_in_boards()) {
        const snakes::Rules rules{.board = snakes::built_in_board(built_in.id).value(), .dice = {1, 6}};
        require_same_after_saving(test::MatchOf<snakes::Game>({rules, plain_seats(Seat::most_as_text)}, {}));
    }
}

TEST_CASE("A saved game that an editor has written again still opens") {
    const std::string text = save_sample("snakes-unfinished-1.json");
    const std::string expected = save_text(parse_save(text, "game.json", test::both_games()));
    for (const std::string& edited :
         {"\xEF\xBB\xBF" + text, with_each(text, '\n', "\r\n"), with_each(text, '\n', "\r"),
          with_each(text, '\t', "    "), with_each(with_each(text, '\t', ""), '\n', ""),
          "\n\n" + text + "\n\n", save_as_utf16(with_each(text, '\n', "\r\n"), false),
          save_as_utf16(text, true)}) {
        CHECK(save_text(parse_save(edited, "game.json", test::both_games())) == expected);
        CHECK(looks_like_save(decode_text(edited)));
    }
}

TEST_CASE("A board is not taken for a saved game") {
    CHECK_FALSE(looks_like_save(snakes::board_text(snakes::classic_board())));
    CHECK_FALSE(looks_like_save("4 14\n17 7\n"));
    CHECK_FALSE(looks_like_save(""));
}

TEST_CASE("Format 1 opens at a choice of Snakes and Ladders") {
    const Record record =
        parse_save(save_sample("snakes-unfinished-1.json"), "game.json", test::both_games());
    const auto match = test::MatchOf<snakes::Game>(record.match);
    CHECK(record.time == 1'800'000'000);
    CHECK(match.practice());
    CHECK(match.cup() == DiceCup{std::numeric_limits<Seed>::max(), {{1, 2}}});
    CHECK(match.game().rules().board == snakes::Board("Garden", 20, 5, {{4, 14}, {17, 7}}));
    CHECK(match.setup().seats == std::vector<Seat>{{"Café", 3, Brain::human}, {"", 0, Brain::clever}});
    CHECK(test::TableAids::of(match.setup()) == test::TableAids{.own_dice = true});
    CHECK(match.game().squares() == std::vector{14, 1});
    CHECK(match.game().picks() == std::vector{7, 5, 2});
}

TEST_CASE("Format 1 opens with half a roll of Elimination pegged") {
    const Record record =
        parse_save(save_sample("elimination-unfinished-1.json"), "game.json", test::both_games());
    const auto match = test::MatchOf<elimination::Game>(record.match);
    CHECK_FALSE(record.finished());
    CHECK(match.cup().seed == 7);
    CHECK(match.game().board().remaining() == 6);
    CHECK(match.game().picks() == std::vector{1, 3, 5, 6});
}

TEST_CASE("Format 2 opens with one token home and two playing on") {
    const auto match = test::MatchOf<snakes::Game>(
        parse_save(save_sample("snakes-played-on-2.json"), "game.json", test::both_games()).match);
    CHECK(match.game().places() == std::vector{1});
    CHECK(match.game().squares() == std::vector{1, 20, 4});
    CHECK(match.game().to_move() == 0);
    CHECK(match.setup().series == Series{true, 1, {2, 0, 1}, true});
    CHECK(match.reopened == 1'800'000'000);
    CHECK(mapped(match.setup().seats, &Seat::aids) == std::vector<Aids>{{true, false, true}, {}, {}});
}

TEST_CASE("Only a game that 1.0 would play wrongly has a format that it refuses") {
    const auto format = [](const test::SetupOf<snakes::Game>& setup) {
        return save_text({Match(setup, {}), 0}).substr(13, 1);
    };
    CHECK(format({}) == "1");
    CHECK(format({.aids = {.take_back = true}, .series = {.take_turns = true, .wins = {1, 1}}}) == "1");
    CHECK(format({.rules = {.places = true}}) == "2");
    CHECK(format({.series = {.first = 1}}) == "2");
}

TEST_CASE("A series that does not fit its table is refused") {
    const auto [good, bad] = GENERATE(table<std::string, std::string>({{R"("first": 1)", R"("first": 3)"},
                                                                       {R"("first": 1)", R"("first": -1)"},
                                                                       {R"("first": 1)", R"("first": 0.5)"},
                                                                       {"[2, 0, 1]", "[2, 0]"},
                                                                       {"[2, 0, 1]", "[2, 0, -1]"},
                                                                       {"[2, 0, 1]", R"([2, 0, "1"])"},
                                                                       {"[2, 0, 1]", "[2, 0, 4294967297]"}}));
    std::string text = save_sample("snakes-played-on-2.json");
    text.replace(text.find(good), good.size(), bad);
    CHECK_THROWS_AS(parse_save(text, "game.json", test::both_games()), FileError);
}

} // namespace
} // namespace pegs::store
