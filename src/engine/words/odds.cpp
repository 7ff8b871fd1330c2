#include "engine/words/words.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace pegs::words {
namespace {

constexpr double least_whole_amount = 1000;

/// A large number's unit, and how it is written.
struct LargeUnit {
    double size = 1;
    std::string (*write)(const std::string& count) = nullptr;
};

LargeUnit unit_for(double number) {
    if (number >= 1e12) {
        return {1e12, [](const std::string& count) { return tr("{0}T", count); }};
    }
    if (number >= 1e9) {
        return {1e9, [](const std::string& count) { return tr("{0}B", count); }};
    }
    return number >= 1e6 ? LargeUnit{1e6, [](const std::string& count) { return tr("{0}M", count); }}
                         : LargeUnit{};
}

/// With no `places`, or where they would mislead, it is written as everywhere else.
std::string ranked_figure(double value, Aim aim, int places) {
    if (aim != Aim::win) {
        return places > 0 && value < least_whole_amount ? decimal(value, places) : amount(value);
    }
    const bool reads_as_certain = std::min(value, 1 - value) * 100 * std::pow(10, places) < 0.5;
    return places == 0 || reads_as_certain ? percent(value) : tr("{0}%", decimal(value * 100, places));
}

} // namespace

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
        return tr("{0}%", decimal(hundredths));
    }
    return tr("{0}%", std::lround(hundredths));
}

std::string percent(double chance, Method method) {
    if (method == Method::exact) {
        return percent(chance);
    }
    // A few thousand games earn no tenths.
    const long whole = std::lround(chance * 100);
    return chance > 0 && whole == 0 ? tr("<1%") : "≈" + (whole < 10 ? tr("{0}%", whole) : percent(chance));
}

std::string chance_heading(Method method, bool with_ties) {
    constexpr std::array to_win{tr_later("Chance to win"), tr_later("Chance to win (simulated)"),
                                tr_later("Chance to win (estimated)")};
    constexpr std::array to_tie{tr_later("Chance to win or tie"),
                                tr_later("Chance to win or tie (simulated)"),
                                tr_later("Chance to win or tie (estimated)")};
    return tr((with_ties ? to_tie : to_win).at(static_cast<std::size_t>(method)));
}

std::string decimal(double number, int places) {
    const long long scale = std::llround(std::pow(10, places));
    const long long parts = std::llround(number * static_cast<double>(scale));
    return tr("{0}.{1}", parts / scale, std::to_string(scale + parts % scale).substr(1));
}

std::string amount(double number) {
    if (const LargeUnit unit = unit_for(number); unit.write != nullptr) {
        return unit.write(decimal(number / unit.size));
    }
    return number < least_whole_amount ? decimal(number) : std::to_string(std::llround(number));
}

double rounded_amount(double number) {
    const double unit = unit_for(number).size;
    return unit == 1 && number >= least_whole_amount ? std::round(number)
                                                     : std::round(number / unit * 10) / 10 * unit;
}

std::vector<std::string> ranked_figures(const std::vector<double>& values, Aim aim) {
    constexpr int most_places = 2;
    constexpr double rounding = 1e-9;
    std::vector<std::string> figures(values.size());
    bool alike = true;
    for (int places = 0; alike && places <= most_places; ++places) {
        alike = false;
        for (std::size_t rank = 0; rank < values.size(); ++rank) {
            figures[rank] = ranked_figure(values[rank], aim, places);
            // Only a likeness to the best move is worth a second place.
            const std::size_t rival = places == 0 && rank > 0 ? rank - 1 : 0;
            alike = alike ||
                    (figures[rank] == figures[rival] && std::abs(values[rank] - values[rival]) > rounding);
        }
    }
    return figures;
}

int seconds_a_roll(const Setup& setup) {
    constexpr int to_play = 8;
    constexpr int to_count = 10;
    const auto counting =
        std::ranges::count_if(setup.seats, [](const Seat& seat) { return seat.aids.count_yourself; });
    return to_play + to_count * static_cast<int>(counting) / setup.players();
}

std::string minutes_in_words(double minutes) {
    if (minutes > longest_sitting) {
        return tr_n("Very long: about {0} hour", "Very long: about {0} hours", std::llround(minutes / 60));
    }
    return tr_n("About {0} minute", "About {0} minutes", std::max(1L, std::lround(minutes)));
}

std::string rounds_in_words(double rounds, Method method) {
    const std::int64_t whole = std::llround(rounds);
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
