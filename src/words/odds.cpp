#include "words/odds.hpp"

#include <cmath>

namespace pegs::words {

std::string percent(double chance) {
    // Solvers reach a certainty only to within their rounding.
    constexpr double rounding = 1e-13;
    const double hundredths = chance * 100;
    if (chance > 0 && hundredths < 0.05) {
        return tr("<0.1%");
    }
    if (chance < 1 - rounding && hundredths >= 99.5) {
        return tr(">99%");
    }
    const long tenths = std::lround(hundredths * 10);
    if (tenths > 0 && tenths < 100) {
        return tr("{0}.{1}%", tenths / 10, tenths % 10);
    }
    return tr("{0}%", std::lround(hundredths));
}

std::string percent(double chance, odds::Method method) {
    return (method == odds::Method::simulated ? "≈" : "") + percent(chance);
}

std::string chance_heading(odds::Method method) {
    return method == odds::Method::simulated ? tr("Chance to win (simulated)") : tr("Chance to win");
}

std::string average(double count) {
    const long tenths = std::lround(count * 10);
    return tr("{0}.{1}", tenths / 10, tenths % 10);
}

} // namespace pegs::words
