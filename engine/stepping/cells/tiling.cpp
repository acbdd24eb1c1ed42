#include "stepping/cells/tiling.hpp"

namespace life::cells {
namespace {

bool is_off(std::int64_t at, std::int64_t side) { return side != 0 && (at < 0 || at >= side); }

}  // namespace

Box Tiling::extent_of(Cell tile) const {
  const Cell corner = corner_of(tile);
  return clipped(Box{0, 0, side(), side()}.moved(corner)).moved({-corner.x, -corner.y});
}

Box Tiling::clipped(Box area) const {
  if (world_.width != 0) {
    area.left = std::max<std::int64_t>(area.left, 0);
    area.right = std::min(area.right, world_.width);
  }
  if (world_.height != 0) {
    area.top = std::max<std::int64_t>(area.top, 0);
    area.bottom = std::min(area.bottom, world_.height);
  }
  return area;
}

Piece Tiling::first_piece(const Box& area) const {
  Cell at = area.corner();
  Cell size{area.width(), area.height()};
  if (is_off(at.x, world_.width) || is_off(at.y, world_.height)) {
    const Cell corner = world_.corner();
    const Cell inside = world_.resolve({at.x + corner.x, at.y + corner.y}).value_or(corner);
    at = {inside.x - corner.x, inside.y - corner.y};
    if (world_.topology != Topology::torus) size = {1, 1};  // Twisted edges mirror or turn.
  }
  const Cell tile{at.x >> level_, at.y >> level_};
  const Cell start{at.x & (side() - 1), at.y & (side() - 1)};
  const Box extent = extent_of(tile);
  return {area.corner(),
          tile,
          {start.x, start.y, std::min(start.x + size.x, extent.right),
           std::min(start.y + size.y, extent.bottom)}};
}

}  // namespace life::cells
