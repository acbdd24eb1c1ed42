// Neighbour counting and Conway's rule, a cell to a bit, for a vector of any type.
// Include it only from `*.simd.cpp`.
#pragma once

#include "base/simd.hpp"

namespace life::LIFE_SIMD_TARGET {

// Three cells in a line with their sum, which then serves three neighbourhoods.
template <class W>
struct Column {
  W above;
  W cell;
  W below;
  Sum<W> sum;
};

template <class W>
LIFE_INLINE Column<W> column(W above, W cell, W below) {
  return {above, cell, below, add(above, below, cell)};
}

// The neighbouring columns, where a row is the bits of a lane.
template <class W>
LIFE_INLINE Column<W> west_of(const Column<W>& c) {
  return {c.above << 1, c.cell << 1, c.below << 1, {c.sum.ones << 1, c.sum.twos << 1}};
}

template <class W>
LIFE_INLINE Column<W> east_of(const Column<W>& c) {
  return {c.above >> 1, c.cell >> 1, c.below >> 1, {c.sum.ones >> 1, c.sum.twos >> 1}};
}

// With the column's sum, this takes 9 operations with ternary logic and 19 without.
template <class W>
LIFE_INLINE W conway(const Column<W>& west, const Column<W>& middle, const Column<W>& east) {
  if constexpr (has_ternary_logic) {
    const auto low = add(west.sum.ones, middle.sum.ones, east.sum.ones);
    const auto high = add(west.sum.twos, middle.sum.twos, east.sum.twos);
    // The nine cells must sum to 3, or to 4 with the centre. The tables come from a full search.
    const W partial = ternary<0x16>(low.ones, low.twos, high.twos);
    const W neither = ternary<0xD6>(high.ones, high.twos, partial);
    return ternary<0x54>(low.ones, middle.cell, neither);
  }
  // Without the centre, the count must be 2 or 3: exactly one of four twos is set.
  const auto low = add(west.sum.ones, east.sum.ones, middle.above ^ middle.below);
  const W middle_twos = middle.above & middle.below;
  const W odd = (west.sum.twos ^ east.sum.twos) ^ (middle_twos ^ low.twos);
  const W several = (west.sum.twos & east.sum.twos) | (middle_twos & low.twos);
  return odd & ~several & (low.ones | middle.cell);
}

// How many of the nine cells live, in binary.
template <class W>
struct Count {
  W ones;
  W twos;
  W fours;
  W eights;
};

template <class W>
LIFE_INLINE Count<W> count_of(const Column<W>& west, const Column<W>& middle,
                              const Column<W>& east) {
  const auto low = add(west.sum.ones, middle.sum.ones, east.sum.ones);
  const auto high = add(west.sum.twos, middle.sum.twos, east.sum.twos);
  const W carry = low.twos & high.ones;
  return {low.ones, low.twos ^ high.ones, high.twos ^ carry, high.twos & carry};
}

}  // namespace life::LIFE_SIMD_TARGET
