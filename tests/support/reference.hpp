// Life on a plain map of cells: slow, obvious, and sharing no stepping code with the engines.
#pragma once

#include <cstdint>
#include <map>
#include <ostream>

#include "pattern/pattern.hpp"
#include "rules/rule.hpp"
#include "rules/world.hpp"

namespace life::reference {

using Cells = std::map<Cell, State>;  // State 0 is left out.

Cells to_cells(const Pattern& pattern, const Point& origin = {});
Pattern to_pattern(const Cells& cells);

// Fills a centred area with states from 1 to `states` - 1, each cell with the given chance.
Cells random_cells(std::int64_t width, std::int64_t height, std::uint64_t seed, int states = 2,
                   int percent = 50);

Cells run(Cells cells, const Rule& rule, const World& world, int generations,
          std::int64_t first_generation = 0);

}  // namespace life::reference

namespace life {

// For the messages of failed checks.
std::ostream& operator<<(std::ostream& out, const BigInt& value);
std::ostream& operator<<(std::ostream& out, const Cell& cell);
std::ostream& operator<<(std::ostream& out, const Rect& area);

}  // namespace life
