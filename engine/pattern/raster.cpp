#include "pattern/raster.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "pattern/painter.hpp"

namespace life {
namespace {

void paint_leaves(const Node* node, Cell corner, Painter& painter) {
  if (node == nullptr) return;
  const std::int64_t half = std::int64_t{1} << (node->level - 1);
  if (!painter.sees(corner, 2 * half, 2 * half)) return;
  if (node->level == leaf_level) {
    painter.paint(corner, planes_of(node));
    return;
  }
  for (int i = 0; i < 4; ++i) {
    paint_leaves(quarters_of(*node)[i].get(),
                 {corner.x + (i % 2 * half), corner.y + (i / 2 * half)}, painter);
  }
}

double share_of(const Node& node) {
  const int dropped = std::max(0, node.population.bit_width() - 62);
  return std::ldexp((node.population >> dropped).to_double(), dropped - (2 * node.level));
}

// From far out, one node is one sample.
void shade_nodes(const Node* node, Cell sample, int shift, Raster& raster) {
  if (node == nullptr || sample.x >= raster.width || sample.y >= raster.height) return;
  const std::int64_t side = std::int64_t{1} << (node->level - shift);
  if (sample.x + side <= 0 || sample.y + side <= 0) return;
  if (side == 1) {
    raster.samples[(sample.y * raster.width) + sample.x] = shade(share_of(*node));
    return;
  }
  for (int i = 0; i < 4; ++i) {
    shade_nodes(quarters_of(*node)[i].get(),
                {sample.x + (i % 2 * side / 2), sample.y + (i / 2 * side / 2)}, shift, raster);
  }
}

}  // namespace

// Four squares that line up with the tree cover the viewport; within them, places are small.
void draw(const Pattern& pattern, const Viewport& viewport, Raster& raster) {
  const auto longer_side = static_cast<unsigned>(std::max({viewport.width, viewport.height, 32}));
  const int level = viewport.shift + static_cast<int>(std::bit_width(longer_side));
  const Point offset = viewport.corner - pattern.corner();
  const Point first =
      pattern.corner() + Point{offset.x >> level << level, offset.y >> level << level};
  Painter painter{viewport, first, raster};
  for (int i = 0; i < 4; ++i) {
    const Point inner{BigInt{i % 2} << level, BigInt{i / 2} << level};
    const NodePtr node = pattern.square(first + inner, level);
    const Cell place{i % 2, i / 2};
    if (viewport.shift < leaf_level) {
      paint_leaves(node.get(), {place.x << level, place.y << level}, painter);
      continue;
    }
    const Cell origin = painter.sample_of({0, 0});
    const int span = level - viewport.shift;
    shade_nodes(node.get(), {origin.x + (place.x << span), origin.y + (place.y << span)},
                viewport.shift, raster);
  }
}

}  // namespace life
