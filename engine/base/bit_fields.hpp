// Counts bits in many fields of a word at once, which vectorises with no popcount instruction.
#pragma once

#include <cstdint>
#include <limits>

namespace life {

// The bits of every other field of this width, from the lowest.
template <class Row = std::uint32_t>
constexpr Row alternate_fields(int width) {
  return std::numeric_limits<Row>::max() / ((1U << width) + 1);
}

// Each field of 2^Shift bits becomes the number of its set bits.
template <int Shift, class Row>
constexpr Row count_in_fields(Row row) {
  if constexpr (Shift == 0) {
    return row;
  } else {
    constexpr int half = 1 << (Shift - 1);
    constexpr Row low_halves = alternate_fields<Row>(half);
    const Row counts = count_in_fields<Shift - 1>(row);
    return (counts & low_halves) + ((counts >> half) & low_halves);
  }
}

}  // namespace life
