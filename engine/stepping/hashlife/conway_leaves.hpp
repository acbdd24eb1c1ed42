// Conway's rule on squares of four 16x16 leaves, without leaving the registers.
#pragma once

#include <cstdint>

#include "base/instruction_set.hpp"

namespace life {

// `leaves` has NW, NE, SW and SE for each square in turn. `centers` has room for three more.
LIFE_SIMD_DECLARE(void advance_conway_leaves(const std::uint64_t* const* leaves, int squares,
                                             int generations, std::uint64_t* centers))

}  // namespace life
