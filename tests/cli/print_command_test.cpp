#include "base/files.hpp"
#include "support/catch.hpp"
#include "text_program.hpp"

namespace pegs::test {
namespace {

std::string printed_sheet(const std::string& name, const std::string& flags) {
    const TempDir folder;
    const std::string file = (folder.path() / name).string();
    const Outcome outcome = text_program("board print quick --output " + file + flags);
    REQUIRE(outcome.status == 0);
    CHECK(mentions(outcome.out, file));
    return read_file(to_path(file), 1U << 24U);
}

TEST_CASE("board print follows its flags") {
    const std::string plain = printed_sheet("a.svg", "");
    CHECK(mentions(plain, "0 0 595"));
    CHECK(mentions(plain, "Gradient"));
    const std::string other = printed_sheet("a.SVG", " --paper Letter --outline");
    CHECK(mentions(other, "0 0 612 792"));
    CHECK_FALSE(mentions(other, "Gradient"));
    CHECK(printed_sheet("a.svg", " --dice 1d6") != plain);
    CHECK(printed_sheet("a.svg", " --set space") != plain);
    CHECK(printed_sheet("a.svg", " --set wood") == plain);
    CHECK(printed_sheet("a.pdf", "").starts_with("%PDF"));
}

TEST_CASE("board print writes nothing when it refuses") {
    const TempDir folder;
    const std::string output = " --output " + (folder.path() / "a").string();
    for (const std::string& flags : {std::string(), output + ".png", output + ".pdf --paper a3"}) {
        CHECK(text_program("board print quick" + flags).status == 2);
    }
    CHECK(text_program("board print quick" + output + "/b.pdf").status == 1);
    CHECK(std::filesystem::is_empty(folder.path()));
}

} // namespace
} // namespace pegs::test
