#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace pegs {

/// Names one endless sequence of rolls.
using Seed = std::uint64_t;

/// SplitMix64 with its own range reduction, because the standard distributions differ between libraries.
class Random {
public:
    explicit constexpr Random(Seed seed) : state_(seed) {}

    /// The `n`th of the independent generators that a seed names, reached without running the others.
    static constexpr Random stream(Seed seed, std::uint64_t n) {
        return Random(Random(Random(seed).next() + n * stride).next());
    }

    constexpr std::uint64_t next() {
        std::uint64_t bits = state_ += stride;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }

    /// A number from 0 to `bound` - 1, each exactly as likely.
    constexpr int below(int bound) {
        const auto range = static_cast<std::uint32_t>(bound);
        while (true) {
            const std::uint64_t scaled = (next() >> 32U) * range;
            const auto fraction = static_cast<std::uint32_t>(scaled);
            // The few lowest fractions would favour some results, so they are drawn again.
            if (fraction >= range || fraction >= (0U - range) % range) {
                return static_cast<int>(scaled >> 32U);
            }
        }
    }

    /// A whole number from `low` to `high`, both included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }

    /// A real number from `low` up to `high`.
    constexpr double real(double low = 0, double high = 1) {
        return low + (high - low) * static_cast<double>(next() >> 11U) * 0x1p-53;
    }

    /// `std::shuffle` differs between libraries too.
    template <class Items>
    constexpr void shuffle(Items& items) {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[static_cast<std::size_t>(below(static_cast<int>(left)))]);
        }
    }

private:
    static constexpr std::uint64_t stride = 0x9E3779B97F4A7C15U;
    std::uint64_t state_;
};

} // namespace pegs
