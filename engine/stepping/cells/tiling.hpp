// Cuts a world into square tiles, and finds the tiles behind any area, across joined edges too.
// Along a finite side, cells count from the grid's corner.
#pragma once

#include <algorithm>
#include <cstdint>

#include "rules/world.hpp"
#include "stepping/cells/box.hpp"

namespace life::cells {

// A part of an area that is a plain copy of a part of one tile.
struct Piece {
  Cell corner;  // In the area's coordinates.
  Cell tile;    // The tile's index.
  Box box;      // Within that tile.
};

class Tiling {
 public:
  Tiling(const World& world, int level) : world_(world), level_(level) {}

  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] int side() const { return 1 << level_; }
  [[nodiscard]] Cell corner_of(Cell tile) const { return {tile.x * side(), tile.y * side()}; }
  // The part of a tile that lies in the world, within that tile.
  [[nodiscard]] Box extent_of(Cell tile) const;

  // Leaves out what lies beyond a dead edge.
  template <class Visit>
  void for_each_piece(Box area, const Visit& visit) const {
    if (world_.topology == Topology::plane) area = clipped(area);
    while (!area.empty()) {
      const Piece piece = first_piece(area);
      visit(piece);
      const Box beside{area.left + piece.box.width(), area.top, area.right,
                       area.top + piece.box.height()};
      if (!beside.empty()) for_each_piece(beside, visit);
      area.top = beside.bottom;
    }
  }

 private:
  [[nodiscard]] Box clipped(Box area) const;
  [[nodiscard]] Piece first_piece(const Box& area) const;

  World world_;
  int level_;
};

}  // namespace life::cells
