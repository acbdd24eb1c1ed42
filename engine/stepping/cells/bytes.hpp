// Work on rectangles of a byte per cell.
#pragma once

#include <cstddef>
#include <span>

#include "pattern/node.hpp"
#include "stepping/cells/box.hpp"

namespace life::cells {

// Rows of cells in somebody else's memory.
struct Rows {
  State* first = nullptr;
  std::ptrdiff_t stride = 0;

  [[nodiscard]] State* at(std::int64_t x, std::int64_t y) const { return first + (y * stride) + x; }
  [[nodiscard]] Rows from(Cell corner) const { return {at(corner.x, corner.y), stride}; }
};

inline constexpr int spare_bytes = 8;  // `difference` may read this far past the last row.

void copy(Rows from, Rows to, std::int64_t width, std::int64_t height);
// The bounds of the cells that differ.
Box difference(Rows a, Rows b, std::int64_t width, std::int64_t height);

// Between a 32x32 square of bytes and its bit planes.
void unpack(std::span<const Plane> planes, Rows to);
void pack(Rows from, std::span<Plane> planes);

}  // namespace life::cells
