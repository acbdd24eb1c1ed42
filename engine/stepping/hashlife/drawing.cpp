#include "stepping/hashlife/drawing.hpp"

#include <algorithm>
#include <bit>

#include "pattern/painter.hpp"

namespace life::hashlife {
namespace {

// Places are relative to the first of four squares that line up with the tree and cover the
// viewport. They count cells up close, and samples from further out, so they stay small.
class Drawing {
 public:
  Drawing(const Store& store, const Survey& survey, const Viewport& viewport, const Point& origin,
          Raster& raster)
      : store_(store),
        survey_(survey),
        raster_(raster),
        painter_(viewport, origin, raster),
        shift_(viewport.shift) {}

  void draw(Tree tree, Cell place, int square_level) {
    if (shift_ < leaf_level) {
      paint(tree, {place.x << square_level, place.y << square_level});
      return;
    }
    const Cell origin = painter_.sample_of({0, 0});
    const int span = square_level - shift_;
    shade_nodes(tree, {origin.x + (place.x << span), origin.y + (place.y << span)});
  }

 private:
  void paint(Tree tree, Cell corner) {
    const std::int64_t half = std::int64_t{1} << (tree.level - 1);
    if (!painter_.sees(corner, 2 * half, 2 * half)) return;
    if (tree.level == leaf_level) {
      painter_.paint(corner, Block{store_, tree}.planes());
      return;
    }
    for (int i = 0; i < 4; ++i) {
      const Tree quarter = store_.quarter(tree, i);
      if (quarter.id != empty)
        paint(quarter, {corner.x + (i % 2 * half), corner.y + (i / 2 * half)});
    }
  }

  void shade_nodes(Tree tree, Cell sample) {
    const std::int64_t side = std::int64_t{1} << std::max(0, tree.level - shift_);
    if (sample.x >= raster_.width || sample.x + side <= 0) return;
    if (sample.y >= raster_.height || sample.y + side <= 0) return;
    if (side == 1) {
      raster_.samples[(sample.y * raster_.width) + sample.x] =
          shade(survey_.share_of(tree.id, shift_));
      return;
    }
    for (int i = 0; i < 4; ++i) {
      const Tree quarter = store_.quarter(tree, i);
      if (quarter.id == empty) continue;
      shade_nodes(quarter, {sample.x + (i % 2 * side / 2), sample.y + (i / 2 * side / 2)});
    }
  }

  const Store& store_;
  const Survey& survey_;
  Raster& raster_;
  Painter painter_;
  int shift_;
};

// The node of this level in the given column and row; or the root, if it is no larger.
Tree square_at(const Store& store, Tree root, int level, const Point& place) {
  const int depth = std::max(0, root.level - level);
  if (place.x >> depth != 0 || place.y >> depth != 0) return {};
  for (int bit = depth - 1; bit >= 0; --bit) {
    root = store.quarter(root, (place.x.bit(bit) ? 1 : 0) + (place.y.bit(bit) ? 2 : 0));
  }
  return root;
}

}  // namespace

void draw(const Store& store, const Survey& survey, Tree root, const Point& corner,
          const Viewport& viewport, Raster& raster) {
  const auto longer_side = static_cast<unsigned>(std::max({viewport.width, viewport.height, 32}));
  const int level = viewport.shift + static_cast<int>(std::bit_width(longer_side));
  const Point offset = viewport.corner - corner;
  const Point first{offset.x >> level, offset.y >> level};
  Drawing drawing{store, survey, viewport, corner + Point{first.x << level, first.y << level},
                  raster};
  for (int i = 0; i < 4; ++i) {
    const Cell place{i % 2, i / 2};
    const Tree square = square_at(store, root, level, first + Point::of(place));
    if (square.id != empty) drawing.draw(square, place, level);
  }
}

}  // namespace life::hashlife
