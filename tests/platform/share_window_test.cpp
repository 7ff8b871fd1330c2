#include "platform/running_game.hpp"
#include "support/catch.hpp"

namespace pegs::test {
namespace {

TEST_CASE("The QR code on screen reads as the link, which the window opens by paste and by --link") {
    const TempDir folder;
    const std::string address = "https://school.example/dice/";
    RunningGame game({"--size", "640x360", "--preset", "quick", "--players", "3", "--page-address", address});
    for (const char* id : {"setup-snakes", "share", "share-copy"}) {
        game.click(id);
    }
    const std::string link = run({{"zbarimg", "--quiet", "--raw", "--nodbus",
                                   folder.write("screen.ppm", game.screenshot().as_ppm()).string()}})
                                 .out;
    CHECK(link.starts_with(address + "#check="));

    game.click("close");
    game.press({"ctrl+v"});
    CHECK(game.state("squares") == "[1,1,1]");
    CHECK(RunningGame({"--link", link}).state("squares") == "[1,1,1]");
    CHECK(game.stop(SIGINT).status == 0);
}

} // namespace
} // namespace pegs::test
