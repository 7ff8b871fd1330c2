#include "engine/words/length.hpp"

#include "base/translate.hpp"

#include <algorithm>
#include <cmath>

namespace pegs::words {

std::string minutes_in_words(double minutes) {
    if (minutes > longest_sitting) {
        return tr_n("Very long: about {0} hour", "Very long: about {0} hours", std::lround(minutes / 60));
    }
    return tr_n("About {0} minute", "About {0} minutes", std::max(1L, std::lround(minutes)));
}

std::string rounds_in_words(double rounds, Method method) {
    const long whole = std::lround(rounds);
    switch (method) {
    case Method::simulated:
        return tr_n("About {0} round (simulated)", "About {0} rounds (simulated)", whole);
    case Method::estimated:
        return tr_n("About {0} round (estimated)", "About {0} rounds (estimated)", whole);
    default:
        return tr_n("About {0} round", "About {0} rounds", whole);
    }
}

} // namespace pegs::words
