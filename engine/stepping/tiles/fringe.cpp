#include "stepping/tiles/fringe.hpp"

#include <algorithm>

namespace life::tiles {
namespace {

// Calls `visit` with each place up to `depth` past the ends of a side that wraps to `at`.
template <class Visit>
void for_each_lap(std::int64_t at, std::int64_t side, int depth, const Visit& visit) {
  if (side == 0) {
    visit(at, 0);
    return;
  }
  for (auto place = floor_mod(at + depth, side) - depth; place < side + depth; place += side) {
    visit(place, floor_div(place, side));
  }
}

std::vector<Cell> copies_on_torus(const World& world, Cell cell, int depth) {
  std::vector<Cell> copies;
  const bool shifts_y = world.shift_y != 0;
  const Cell size = shifts_y ? Cell{world.height, world.width} : Cell{world.width, world.height};
  const Cell at = shifts_y ? Cell{cell.y, cell.x} : cell;
  const std::int64_t shift = world.shift_x + world.shift_y;
  for_each_lap(at.y, size.y, depth, [&](std::int64_t y, std::int64_t laps) {
    for_each_lap(at.x - (laps * shift), size.x, depth, [&](std::int64_t x, std::int64_t more_laps) {
      if (laps != 0 || more_laps != 0) copies.push_back(shifts_y ? Cell{y, x} : Cell{x, y});
    });
  });
  return copies;
}

// Tries every place that a twist could lead to.
std::vector<Cell> copies_on_twisted_surface(const World& world, Cell cell) {
  const auto candidates = [](std::int64_t at, std::int64_t other, std::int64_t side) {
    return std::vector<std::int64_t>{-1, side, at, other, side - 1 - at, floor_mod(-2 - at, side)};
  };
  std::vector<Cell> copies;
  for (const std::int64_t x : candidates(cell.x, cell.y, world.width)) {
    for (const std::int64_t y : candidates(cell.y, cell.x, world.height)) {
      const Cell place{x, y};
      const bool near = x <= world.width && y <= world.height;
      if (near && place != cell && original_of(world, place) == cell &&
          std::ranges::find(copies, place) == copies.end()) {
        copies.push_back(place);
      }
    }
  }
  return copies;
}

}  // namespace

std::optional<Cell> original_of(const World& world, Cell outside) {
  const Cell corner = world.corner();
  const auto inside = world.resolve({outside.x + corner.x, outside.y + corner.y});
  if (!inside) return std::nullopt;
  return Cell{inside->x - corner.x, inside->y - corner.y};
}

std::vector<Cell> copies_of(const World& world, Cell cell, int depth) {
  return world.topology == Topology::torus ? copies_on_torus(world, cell, depth)
                                           : copies_on_twisted_surface(world, cell);
}

}  // namespace life::tiles
