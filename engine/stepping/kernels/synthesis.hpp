// One attempt at a short circuit: greedy, and different for each seed.
#pragma once

#include <cstdint>
#include <vector>

#include "stepping/kernels/circuit.hpp"

namespace life {

struct Synthesized {
  std::vector<Gate> gates;
  std::int64_t effort = 0;  // In comparisons of tables.
};

// The inputs must suffice to tell the goal. They and the goal are clear in the empty neighbourhood.
Synthesized synthesize(const NeighborhoodTable& goal, const std::vector<NeighborhoodTable>& inputs,
                       std::uint64_t seed);

}  // namespace life
