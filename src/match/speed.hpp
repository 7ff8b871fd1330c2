#pragma once

namespace pegs {

/// How quickly moves play out on screen.
enum class Speed { slow, normal, fast, instant };

} // namespace pegs
