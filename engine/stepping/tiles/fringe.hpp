// Where edges join, a board keeps copies of its outermost cells just outside the grid.
// Places here count from the grid's top-left cell.
#pragma once

#include <optional>
#include <vector>

#include "rules/world.hpp"

namespace life::tiles {

// The cell that the place outside the grid is a copy of.
std::optional<Cell> original_of(const World& world, Cell outside);

// The places up to `depth` cells outside the grid that are copies of `cell`.
// Only a torus may be asked for a depth above 1.
std::vector<Cell> copies_of(const World& world, Cell cell, int depth);

}  // namespace life::tiles
