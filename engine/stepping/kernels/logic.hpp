// Neighbour counting and Conway's rule, a cell to a bit. Include it only from `*.simd.cpp`.
#pragma once

#include "base/simd.hpp"
#include "stepping/kernels/measures.hpp"

namespace life::LIFE_SIMD_TARGET {

// Three cells in a row or a column, with sums that then serve three neighbourhoods.
struct Triple {
  Word first;
  Word cell;
  Word last;
  Sum<Word> ends;
  Sum<Word> all;
};

LIFE_INLINE Triple triple(Word first, Word cell, Word last) {
  return {first, cell, last, {first ^ last, first & last}, add(first, last, cell)};
}

enum class Made : bool { of_columns, of_rows };

// Once all is inlined, only the parts that a rule reads are computed.
struct Neighborhood {
  Triple before;
  Triple middle;
  Triple after;
  Made made;

  [[nodiscard]] LIFE_INLINE Around<Word> around() const {
    if (made == Made::of_rows) {
      return {before.first, before.cell, before.last, middle.first,
              middle.last,  after.first, after.cell,  after.last};
    }
    return {before.first, middle.first, after.first, before.cell,
            after.cell,   before.last,  middle.last, after.last};
  }
};

// With its triple's sums, this takes 9 operations with ternary logic and 19 without.
template <class W = Word>
LIFE_INLINE W conway(const Neighborhood& cells) {
  const auto& [before, middle, after, made] = cells;
  if constexpr (has_ternary_logic) {
    const auto low = add<W>(before.all.ones, middle.all.ones, after.all.ones);
    const auto high = add<W>(before.all.twos, middle.all.twos, after.all.twos);
    // The nine cells must sum to 3, or to 4 with the centre. The tables come from a full search.
    const W partial = ternary<0x16>(low.ones, low.twos, high.twos);
    const W neither = ternary<0xD6>(high.ones, high.twos, partial);
    return ternary<0x54>(low.ones, middle.cell, neither);
  }
  // Without the centre, the count must be 2 or 3: exactly one of four twos is set.
  const auto low = add(before.all.ones, after.all.ones, middle.ends.ones);
  const W odd = (before.all.twos ^ after.all.twos) ^ (middle.ends.twos ^ low.twos);
  const W several = (before.all.twos & after.all.twos) | (middle.ends.twos & low.twos);
  return odd & ~several & (low.ones | middle.cell);
}

// How many of the eight neighbours live, in binary.
struct Count {
  Word ones;
  Word twos;
  Word fours;
  Word eights;
};

LIFE_INLINE Count count_of(const Neighborhood& cells) {
  const auto& [before, middle, after, made] = cells;
  const auto low = add(before.all.ones, after.all.ones, middle.ends.ones);
  const auto high = add(before.all.twos, after.all.twos, middle.ends.twos);
  const Word carry = low.twos & high.ones;
  return {low.ones, low.twos ^ high.ones, high.twos ^ carry, high.twos & carry};
}

}  // namespace life::LIFE_SIMD_TARGET
