#include "words/odds.hpp"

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
    CHECK(percent(0.25, odds::Method::simulated) == "≈25%");
}

} // namespace pegs::words
