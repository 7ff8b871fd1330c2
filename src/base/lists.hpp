#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <type_traits>
#include <vector>

// Seats, squares and faces are counted in `int`, and the standard containers in `std::size_t`.
namespace pegs {

constexpr std::size_t to_size(std::int64_t count) {
    return static_cast<std::size_t>(count);
}

constexpr int count_of(const auto& items) {
    return static_cast<int>(std::size(items));
}

/// Counted from 0.
constexpr decltype(auto) nth(auto&& items, std::int64_t place) {
    return items[to_size(place)];
}

/// What `change` makes of each item. It may be a pointer to a member.
template <class Items, class Change>
auto mapped(Items&& items, const Change& change) {
    std::vector<std::remove_cvref_t<std::invoke_result_t<const Change&, decltype(*std::begin(items))>>>
        results;
    results.reserve(std::size(items));
    for (auto& item : items) {
        results.push_back(std::invoke(change, item));
    }
    return results;
}

/// What `make` gives for 0, 1 and so on.
auto tabulated(int count, const auto& make) {
    std::vector<std::remove_cvref_t<decltype(make(0))>> results;
    results.reserve(to_size(count));
    for (int place = 0; place < count; ++place) {
        results.push_back(make(place));
    }
    return results;
}

/// The place of the first item whose `key` is `wanted`, or else the count of them all.
template <class Key = std::identity>
int place_of(const auto& items, const auto& wanted, const Key& key = {}) {
    return static_cast<int>(std::ranges::find(items, wanted, key) - std::begin(items));
}

} // namespace pegs
