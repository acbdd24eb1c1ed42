#include "rules/world.hpp"

#include <algorithm>
#include <bit>

namespace life {
namespace {

// Here cells count from the grid's top-left corner.

std::int64_t wrapped(std::int64_t at, std::int64_t side) {
  return side == 0 ? at : floor_mod(at, side);
}

std::int64_t laps(std::int64_t at, std::int64_t side) {
  return side == 0 ? 0 : floor_div(at, side);
}

Cell across_edge(const World& world, Cell at) {
  const std::int64_t w = world.width;
  const std::int64_t h = world.height;
  const std::int64_t laps_x = laps(at.x, w);
  const std::int64_t laps_y = laps(at.y, h);
  const Cell straight{wrapped(at.x, w), wrapped(at.y, h)};
  if (world.topology == Topology::torus) {
    return {wrapped(at.x + (laps_y * world.shift_x), w),
            wrapped(at.y + (laps_x * world.shift_y), h)};
  }
  const Cell mirror_x{wrapped(w - 1 - world.shift_x - at.x, w), straight.y};
  const Cell mirror_y{straight.x, wrapped(h - 1 - world.shift_y - at.y, h)};
  if (world.topology == Topology::klein_bottle) {
    if (world.twists_x) return laps_y != 0 ? mirror_x : straight;
    return laps_x != 0 ? mirror_y : straight;
  }
  if (laps_x != 0 && laps_y != 0) return {at.x - laps_x, at.y - laps_y};
  if (world.topology == Topology::cross_surface) return laps_y != 0 ? mirror_x : mirror_y;
  return {at.y - laps_y, at.x - laps_x};
}

}  // namespace

bool World::contains(Cell cell) const {
  return laps(cell.x - corner().x, width) == 0 && laps(cell.y - corner().y, height) == 0;
}

Rect World::clip(const Rect& area) const {
  Rect grid = area;
  if (width != 0) grid = {corner().x, grid.y, width, grid.height};
  if (height != 0) grid = {grid.x, corner().y, grid.width, height};
  return intersection(area, grid);
}

int World::covering_level() const {
  return static_cast<int>(std::bit_width(static_cast<std::uint64_t>(std::max(width, height) - 1)));
}

std::optional<Cell> World::resolve(Cell cell) const {
  if (contains(cell)) return cell;
  if (topology == Topology::plane) return std::nullopt;
  const Cell inside = across_edge(*this, {cell.x - corner().x, cell.y - corner().y});
  return Cell{inside.x + corner().x, inside.y + corner().y};
}

}  // namespace life
