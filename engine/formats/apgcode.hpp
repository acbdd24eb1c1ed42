// apgcodes, the canonical names of periodic objects, such as `xq4_153` for the glider.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/geometry.hpp"

namespace life {

// `phases` holds the live cells of each generation of one period, anywhere and in any order.
// The work follows the number of cells plus the length of the code, so check the extent first.
std::string apgcode_of(std::span<const std::vector<Cell>> phases, bool moves);

}  // namespace life
