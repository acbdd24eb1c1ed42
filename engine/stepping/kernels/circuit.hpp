// Any 3x3 rule as a short list of gates with three inputs, found by a search.
#pragma once

#include <array>
#include <vector>

#include "rules/bit_rule.hpp"
#include "stepping/kernels/measures.hpp"

namespace life {

struct Gate {
  std::array<int, 3> inputs{};  // The wires a, b and c.
  int table = 0;                // Bit (a b c) is the result. Bit 0 is always clear.
};

// The wires are the inputs that measures.hpp lists, and then one from each gate.
struct Circuit {
  MeasureSet measures = 0;
  int input_count = 0;
  std::vector<Gate> gates;  // The last one gives the result.

  // The time that it takes after the count, where a gate takes 1.
  [[nodiscard]] int cost() const;
};

Circuit circuit_for(const NeighborhoodTable& table);

}  // namespace life
