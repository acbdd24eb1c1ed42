// Where each cell of a flat grid is kept. kernels/jobs.hpp has the picture.
// Places here count from the grid's top-left cell.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "stepping/tiles/board.hpp"

namespace life::tiles {

// One bit of the first plane.
struct FlatSlot {
  int row = 0;
  int offset = 0;  // In 64-bit words.
  int bit = 0;
};

struct FlatCopy {
  FlatSlot from;
  FlatSlot to;
};

class FlatLayout {
 public:
  // The world must be finite.
  explicit FlatLayout(const BoardSetting& setting);

  [[nodiscard]] const FlatShape& shape() const { return shape_; }
  // In 64-bit words.
  [[nodiscard]] std::size_t plane_size() const {
    return (static_cast<std::size_t>(shape_.words) + 2) * lanes_;
  }

  // Visits the blocks of the 32 rows from `top`.
  void read_band(const std::uint64_t* const* rows, std::int64_t top,
                 const std::function<void(Cell, std::span<const Plane>)>& visit) const;
  // Copies in the 32 rows from `top` of a tree that starts at the grid's top-left cell.
  void write_band(std::uint64_t* const* rows, std::int64_t top, const Node* root) const;

  // The cells of row `y` that are not in state 0: bit b of word i is the cell 64 i + b.
  void read_occupied(const std::uint64_t* const* rows, std::int64_t y,
                     std::vector<std::uint64_t>& plain) const;

  [[nodiscard]] std::int64_t population(const std::uint64_t* const* rows) const;

  // The copies that join the edges, where the kernels do not join them.
  [[nodiscard]] std::vector<FlatCopy> seams() const;

 private:
  // One plane of row `y`, to and from plain order. `plain` has a spare word at its end, and reading
  // adds to the cells that it holds.
  void read_row(const std::uint64_t* const* rows, std::int64_t y, int plane,
                std::span<std::uint64_t> plain) const;
  void write_row(std::uint64_t* const* rows, std::int64_t y, int plane,
                 std::span<const std::uint64_t> plain) const;
  [[nodiscard]] std::vector<FlatSlot> slots_of(Cell cell) const;

  World world_;
  int lanes_;
  int planes_;
  FlatShape shape_;
};

}  // namespace life::tiles
