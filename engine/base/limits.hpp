// Every limit on input, in one place. Passing one gives an Error of kind `limit`.
#pragma once

#include <cstdint>

namespace life::limits {

// Decimal digits in a generation, coordinate or count.
inline constexpr int number_digits = 1000;
// A quadtree of this level is 2^4096 cells wide, which leaves room for any such coordinate.
inline constexpr int tree_level = 4096;
// Cells along one side of a finite grid. Golly has the same limit.
inline constexpr std::int64_t grid_side = 2'000'000'000;
// Cells in the area of one random fill.
inline constexpr std::int64_t random_fill_cells = std::int64_t{16384} * 16384;

}  // namespace life::limits
