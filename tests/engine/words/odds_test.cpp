#include "engine/words/words.hpp"

#include "support/catch.hpp"

namespace pegs::words {

TEST_CASE("only a certainty is called 0% or 100%") {
    CHECK(percent(0) == "0%");
    CHECK(percent(1e-9) == "<0.1%");
    CHECK(percent(0.040438) == "4.0%");
    CHECK(percent(0.0999) == "10%");
    CHECK(percent(0.508) == "51%");
    CHECK(percent(0.9999) == ">99%");
    CHECK(percent(1) == "100%");
    CHECK(percent(0.25, Method::simulated) == "≈25%");
}

TEST_CASE("an estimate is not called simulated") {
    CHECK(chance_heading(Method::estimated) == "Chance to win (estimated)");
    CHECK(percent(0.25, Method::estimated) == "≈25%");
}

TEST_CASE("moves that differ get the places to show it") {
    using Figures = std::vector<std::string>;
    CHECK(ranked_figures({0.6, 0.6, 0.5}, Aim::win) == Figures{"60%", "60%", "50%"});
    CHECK(ranked_figures({0.6, 0.504, 0.501}, Aim::win) == Figures{"60.0%", "50.4%", "50.1%"});
    CHECK(ranked_figures({0.5004, 0.5001, 0}, Aim::win) == Figures{"50.04%", "50.01%", "0%"});
    CHECK(ranked_figures({0.999999, 0.999}, Aim::win) == Figures{">99%", "99.9%"});
    CHECK(ranked_figures({7.01, 7.04}, Aim::fewest_turns) == Figures{"7.01", "7.04"});
}

TEST_CASE("a simulated chance has no tenths") {
    CHECK(percent(0.0343, Method::simulated) == "≈3%");
    CHECK(percent(0.002, Method::simulated) == "<1%");
    CHECK(percent(0, Method::simulated) == "≈0%");
}

TEST_CASE("a name is shown without its outer spaces, and one of only spaces is none") {
    CHECK(player_names({{"  "}, {" Ann Lee "}, {"\u00A0\u3000\u200B"}}) ==
          std::vector<std::string>{"Player 1", "Ann Lee", "Player 3"});
}

} // namespace pegs::words
