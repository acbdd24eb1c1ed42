// A changing set of cells, from which clusters are taken one by one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "analysis/shape.hpp"
#include "base/hash.hpp"
#include "pattern/pattern.hpp"

namespace life::analysis {

// An origin from which the pattern's cells can be listed, unless they are too many or too far
// apart.
std::optional<Point> listing_origin(const Pattern& pattern, const World& world);

class CellSet {
 public:
  void add(const Pattern& pattern, const Point& origin);
  void remove_all(const CellSet& other);
  void toggle(Cell cell);
  [[nodiscard]] bool contains(Cell cell) const;
  [[nodiscard]] bool same_cells(const CellSet& other) const;
  [[nodiscard]] Pattern to_pattern(const Point& origin) const;

  // Some cell, if any is left. Asking again after removing cells is quick.
  [[nodiscard]] std::optional<Cell> any();
  // Removes and returns the cells linked to `start` by hops of at most `reach` each way, or gives
  // up past `most` of them. On a torus the hops cross the edges, and the cluster is unwrapped.
  Shape take_cluster(Cell start, int reach, const World& world, std::size_t most);

 private:
  struct Block {
    Cell index;
    Plane rows = {};
  };
  static constexpr std::size_t absent = SIZE_MAX;

  [[nodiscard]] std::size_t find(Cell index) const;
  Plane& rows_at(Cell index);
  void take_box(const Box& box, Shape& taken);
  void take_wrapped(const Box& box, const World& world, Shape& taken);
  [[nodiscard]] bool within(const CellSet& other) const;

  std::vector<Block> blocks_;
  std::unordered_map<Cell, std::size_t, CellHash> places_;
  mutable std::size_t last_found_ = absent;
  std::size_t first_occupied_ = 0;  // Blocks before it are blank.
};

}  // namespace life::analysis
