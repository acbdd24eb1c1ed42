// Random soups. A seed, a density and a size give the same cells on every platform, for good.
#pragma once

#include <cstdint>

#include "pattern/pattern.hpp"

namespace life {

// Cells depend on their place relative to the area's corner, so a larger soup starts with the
// smaller one, and a denser soup holds the thinner one. `density` is in percent.
Result<Pattern> random_fill(const Rect& area, std::uint64_t seed, double density = 50);

// The area of a grid of this size: its top-left cell is (-(width div 2), -(height div 2)).
Rect centered_area(std::int64_t width, std::int64_t height);

}  // namespace life
