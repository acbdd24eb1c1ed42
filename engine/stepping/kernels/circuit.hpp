// Any 3x3 rule as a short list of two-way selectors.
#pragma once

#include <cstdint>
#include <vector>

#include "rules/bit_rule.hpp"

namespace life {

// The inputs. Gate i drives wire `wire::inputs + i`.
namespace wire {
enum : std::uint8_t {  // NOLINT(*-enum-class): these are indices.
  zero,
  one,
  center,
  ones,  // Four bits: how many of the nine cells live.
  twos,
  fours,
  eights,
  north_west,  // The first that a rule which only counts can do without.
  north,
  north_east,
  west,
  east,
  south_west,
  south,
  south_east,
  inputs,
};
}  // namespace wire

struct Gate {
  std::uint16_t mask = 0;
  std::uint16_t if_set = 0;
  std::uint16_t if_clear = 0;
};

struct Circuit {
  std::vector<Gate> gates;  // The last one gives the result.
  bool only_counts = true;
};

Circuit circuit_for(const NeighborhoodTable& table);

}  // namespace life
