// Any 3x3 rule as a short list of two-way selectors.
#pragma once

#include <cstdint>
#include <vector>

#include "rules/bit_rule.hpp"
#include "stepping/kernels/measures.hpp"

namespace life {

// Each field names a wire.
struct Gate {
  std::uint16_t mask = 0;
  std::uint16_t if_set = 0;
  std::uint16_t if_clear = 0;
};

struct Circuit {
  MeasureSet measures = 0;
  std::vector<Gate> gates;  // The last one gives the result.

  // About how many words it loads or stores for each word of cells.
  [[nodiscard]] int cost() const;
};

Circuit circuit_for(const NeighborhoodTable& table);

}  // namespace life
