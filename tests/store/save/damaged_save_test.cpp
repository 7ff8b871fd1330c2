#include "store/formats.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/temp_dir.hpp"

namespace pegs::store {
namespace {

std::string sound_save(const std::string& game = "snakes") {
    return read_file(std::filesystem::path(PEGS_SAMPLES "/save/samples") / (game + "-unfinished-1.json"),
                     largest_save_file);
}

std::string save_with(const std::string& old, const std::string& replacement) {
    std::string text = sound_save();
    return text.replace(text.find(old), old.size(), replacement);
}

std::string why_save_is_refused(std::string_view bytes) {
    try {
        parse_save(bytes, "game.json", test::both_games());
    } catch (const NewerFormat&) {
        return "newer";
    } catch (const FileError& error) {
        return error.what();
    }
    return "opened";
}

TEST_CASE("A saved game cut short at any byte is refused, with its file and line") {
    const std::string text = sound_save(GENERATE("snakes", "elimination"));
    for (std::size_t size = 0; size <= text.rfind('}'); ++size) {
        const std::string why = why_save_is_refused(text.substr(0, size));
        INFO(why);
        REQUIRE(why.starts_with("game.json, line "));
        REQUIRE(why.find("ends too soon") != std::string::npos);
    }
}

TEST_CASE("A move that cannot be made is named with its number") {
    for (const std::string move :
         {R"("pick 4")", R"("roll 1+1")", R"("pick 99999999999")", R"("")", "3", "null"}) {
        CHECK(why_save_is_refused(save_with(R"("pick 3")", move)) ==
              "game.json: move 2, " + move + ", is not one that the rules allow there.");
    }
    CHECK(why_save_is_refused(save_with("roll 5+2", "roll 7+2")).starts_with("game.json: move 3, "));
}

TEST_CASE("A saved game's faulty key is named") {
    const std::vector<std::array<std::string, 3>> faults{
        {R"("game": "snakes")", R"("game": "chess")", "game"},
        {"18446744073709551615", "18446744073709551616", "seed"},
        {"18446744073709551615", "-1", "seed"},
        {"1800000000", "18446744073709551615", "time"},
        {"1800000000", "9000000000000000000", "time"},
        {R"("1+2")", R"("1+21")", "first_rolls"},
        {R"("2d6")", R"("9d9")", "dice"},
        {"Café", std::string(Seat::longest_name + 1, 'a'), "name"},
        {"clever", "cunning", "brain"},
        {R"("board")", R"("bored")", "board"},
        {R"("rules")", R"("rulez")", "rules"},
        {R"("seats")", R"("seat")", "seats"},
        {R"("moves")", R"("move")", "moves"},
        {"Garden", std::string(1U << 20U, 'a'), "board"},
    };
    for (const auto& fault : faults) {
        CHECK(
            why_save_is_refused(save_with(fault[0], fault[1])).starts_with("game.json: “" + fault[2] + "”"));
    }
}

TEST_CASE("A faulty board in a saved game is not blamed on the wrong line") {
    CHECK(why_save_is_refused(save_with("[4, 14]", "[4, 21]")).starts_with("game.json: "));
}

TEST_CASE("A newer saved game is told from a damaged one") {
    CHECK(why_save_is_refused(save_with(R"("format": 1)", R"("format": 4)")) == "newer");
    CHECK(why_save_is_refused(R"({"format": 99999999999999999999999})") == "newer");
    CHECK(why_save_is_refused(save_with(R"("format": 1)", R"("format": 0)")) ==
          "game.json: it has no format number that this game writes.");
}

TEST_CASE("Only a newer version's game keeps a recording from taking its place") {
    const test::TempDir folder;
    CHECK_THROWS_AS(refuse_if_newer(folder.write("newer.json", R"({"format": 4})"), test::both_games()),
                    NewerFormat);
    CHECK_NOTHROW(refuse_if_newer(folder.write("sound.json", sound_save()), test::both_games()));
    CHECK_NOTHROW(refuse_if_newer(folder.write("damaged.json", "{"), test::both_games()));
    CHECK_NOTHROW(refuse_if_newer(folder.path() / "missing.json", test::both_games()));
}

TEST_CASE("A saved game is held to its limits of size and depth") {
    CHECK(why_save_is_refused(std::string(largest_save_file + 1, ' ')) ==
          "game.json: the file is too large; the limit is 16 MiB.");
    CHECK(why_save_is_refused(std::string(100'000, '[')) ==
          "game.json, line 1: the JSON is nested more than 32 deep");
}

TEST_CASE("A game too long to read back does not replace a file") {
    const test::TempDir folder;
    const auto file = folder.write("game.json", "older");
    test::SetupOf<elimination::Game> setup;
    // Each takes six bytes once escaped, which reaches the limit far sooner than moves would.
    setup.seats[0].name.assign(largest_save_file / 6, '\1');
    CHECK_THROWS_AS(write_save(file, {test::MatchOf<elimination::Game>(setup, {})}), FileError);
    CHECK(folder.read("game.json") == "older");
}

} // namespace
} // namespace pegs::store
