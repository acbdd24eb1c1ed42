// The neighbourhood shapes of Larger than Life, and a quick way to count the cells in one.
#pragma once

#include <string_view>
#include <vector>

#include "rules/ranged/kernel.hpp"

namespace life::ranged {

inline constexpr std::string_view shape_letters = "MNC2BD+X*#HA3";

struct Shape {
  char letter = 'M';  // One of `shape_letters`.
  int range = 1;

  // Most shapes hold their own centre.
  [[nodiscard]] bool contains(int dx, int dy) const;
  [[nodiscard]] int neighbors() const;  // Without the centre.

  // What the shape gains and loses as it moves one cell down, as straight strokes. A square takes
  // two and a diamond four, whatever the range.
  [[nodiscard]] std::vector<Stroke> strokes() const;
};

}  // namespace life::ranged
