// Reads a Pattern out as cells. The work follows the population, so check that first.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "pattern/pattern.hpp"

namespace life {

struct Run {
  Cell start;
  std::int64_t length = 0;
  State state = 0;

  bool operator==(const Run&) const = default;
};

// Whether every cell lies within 2^61 of `origin`, as the functions below require.
bool within_reach(const Pattern& pattern, const Point& origin);

// Visits the longest horizontal runs of one state other than 0, in reading order.
// Places are relative to `origin`.
void for_each_run(const Pattern& pattern, const Point& origin,
                  const std::function<void(const Run&)>& visit);

// Visits each leaf with its top-left cell, relative to `origin`.
void for_each_leaf(const Pattern& pattern, const Point& origin,
                   const std::function<void(Cell, std::span<const Plane>)>& visit);

// The same walk, a leaf at a time.
class LeafCursor {
 public:
  LeafCursor(Pattern pattern, const Point& origin);

  [[nodiscard]] bool done() const { return pending_.empty(); }
  [[nodiscard]] Cell corner() const;
  [[nodiscard]] std::span<const Plane> planes() const { return planes_of(pending_.back().node); }
  void next();  // Never throws.

 private:
  struct Placed {
    const Node* node;
    std::uint64_t x;
    std::uint64_t y;
  };

  void descend();

  Pattern pattern_;
  std::vector<Placed> pending_;
};

}  // namespace life
