#pragma once

#include <memory>

namespace pegs {

/// Gives a thing back to its C library by calling `destroy`.
template <auto destroy>
struct Destroyer {
    void operator()(auto* thing) const { destroy(thing); }
};

template <class Thing, auto destroy>
using Handle = std::unique_ptr<Thing, Destroyer<destroy>>;

} // namespace pegs
