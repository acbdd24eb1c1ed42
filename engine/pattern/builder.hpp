// Collects cells, in any order, into a Pattern. Give each place at most one state other than 0.
#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "base/hash.hpp"
#include "pattern/pattern.hpp"

namespace life {

class PatternBuilder {
 public:
  static constexpr std::int64_t reach = std::int64_t{1} << 61;  // Coordinates stay within this.

  PatternBuilder() = default;
  PatternBuilder(PatternBuilder&&) = default;  // A copy's `recent_` would point into the original.
  PatternBuilder& operator=(PatternBuilder&&) = default;

  void add(Cell cell, State state = 1) { add_bits(cell, 1, state); }
  // Time and memory grow with `length` only up to a few thousand cells.
  void add_run(Cell start, std::int64_t length, State state = 1);
  // Bit i of `bits` is the cell i places to the right of `start`.
  void add_bits(Cell start, std::uint64_t bits, State state = 1);
  // Bit planes of the 32x32 square at `corner`, whose coordinates are multiples of 32.
  void add_block(Cell corner, std::span<const Plane> planes);

  [[nodiscard]] std::size_t leaf_count() const { return leaves_.size(); }

  // Places the builder's (0, 0) at `origin`, and leaves the builder empty.
  Pattern build(const Point& origin = {});

 private:
  struct Recent {
    Cell index;
    std::vector<Plane>* leaf = nullptr;
  };

  std::vector<Plane>& leaf_at(Cell index, int planes);
  std::vector<Plane>& find_leaf(Cell index);

  std::unordered_map<Cell, std::vector<Plane>, CellHash> leaves_;
  std::vector<Recent> recent_;  // By column, since files come row by row. Empty while small.
  Pattern long_runs_;
};

Pattern pattern_of(std::span<const Cell> cells);  // All in state 1.

struct PlacedLeaf {
  Cell index;  // In leaves.
  NodePtr leaf;
};

// Quicker than a builder, for those who have whole leaves: none null, and each place once.
Pattern pattern_of_leaves(std::vector<PlacedLeaf> leaves);

}  // namespace life
