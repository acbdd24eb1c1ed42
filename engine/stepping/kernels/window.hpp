// The square that the bit-parallel kernels work on.
#pragma once

#include <array>
#include <cstdint>

namespace life {

inline constexpr int window_side = 64;

// One bit plane of 64x64 cells: bit x of row y is the cell (x, y).
struct alignas(64) WindowPlane {
  std::array<std::uint64_t, window_side> rows;
};

}  // namespace life
