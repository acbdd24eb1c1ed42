#include "stepping/tiles/tile_transfer.hpp"

#include <algorithm>
#include <array>

#include "pattern/builder.hpp"

namespace life::tiles {
namespace {

std::uint64_t row_inside(Tile& tile, int plane, int row) {
  if (!tile.at_edge) return rows_of(tile, plane)[row];
  return ((tile.inside_rows >> row) & 1U) != 0 ? rows_of(tile, plane)[row] & tile.inside_columns
                                               : 0;
}

// Bit x of row y is set if the tile's own cell (x, y) is not in state 0.
std::array<std::uint64_t, tile_side> occupied_rows(Tile& tile, int planes) {
  std::array<std::uint64_t, tile_side> rows{};
  for (int p = 0; p < planes; ++p) {
    for (int y = 0; y < tile_side; ++y) {
      rows[y] |= row_inside(tile, p, y + tile_margin) >> tile_margin;
    }
  }
  return rows;
}

std::uint64_t shifted_left(std::uint64_t bits, std::int64_t places) {
  return places >= 0 ? bits << places : bits >> -places;
}

// Visits the blocks that the tile has cells in, on a lattice of blocks that holds `anchor`.
template <class Visit>
void for_each_block(Tile& tile, int planes, Cell anchor, const Visit& visit) {
  const Cell window = window_corner(tile);
  const auto first = [](std::int64_t offset) {
    return tile_margin - static_cast<int>((offset + tile_margin) & (leaf_side - 1));
  };
  constexpr int end = tile_margin + tile_side;
  std::array<Plane, max_planes> block;
  for (int top = first(window.y - anchor.y); top < end; top += leaf_side) {
    for (int left = first(window.x - anchor.x); left < end; left += leaf_side) {
      std::uint32_t any = 0;
      for (int p = 0; p < planes; ++p) {
        block[p] = {};
        for (int row = std::max(top, tile_margin); row < std::min(top + leaf_side, end); ++row) {
          const std::uint64_t bits = row_inside(tile, p, row);
          any |= block[p][row - top] = static_cast<std::uint32_t>(shifted_left(bits, -left));
        }
      }
      if (any != 0) visit(Cell{window.x + left, window.y + top}, std::span{block}.first(planes));
    }
  }
}

// `offset` leads from the corner of the tile's window to the corner of the block.
void add_to_tile(TileMap& tiles, Cell index, Cell offset, std::span<const Plane> planes) {
  const auto first = std::max<std::int64_t>(offset.y, tile_margin);
  const auto last = std::min<std::int64_t>(offset.y + leaf_side, tile_margin + tile_side);
  Tile* tile = nullptr;
  for (int p = 0; p < std::ssize(planes); ++p) {
    for (auto row = first; row < last; ++row) {
      const std::uint64_t bits = shifted_left(planes[p][row - offset.y], offset.x) & tile_interior;
      if (bits == 0) continue;
      if (tile == nullptr) tile = &tiles.at(index);
      rows_of(*tile, p)[row] |= bits;
    }
  }
}

}  // namespace

void add_block(TileMap& tiles, Cell corner, std::span<const Plane> planes) {
  const Cell first{floor_div(corner.x, tile_side), floor_div(corner.y, tile_side)};
  for (auto y = first.y; y * tile_side < corner.y + leaf_side; ++y) {
    for (auto x = first.x; x * tile_side < corner.x + leaf_side; ++x) {
      const Cell offset{corner.x - (x * tile_side) + tile_margin,
                        corner.y - (y * tile_side) + tile_margin};
      add_to_tile(tiles, {x, y}, offset, planes);
    }
  }
}

Pattern pattern_of(const TileMap& tiles, int planes, const Point& origin) {
  PatternBuilder builder;
  for (Tile* tile : tiles.all()) {
    for_each_block(*tile, planes, {0, 0}, [&](Cell corner, std::span<const Plane> block) {
      builder.add_block(corner, block);
    });
  }
  return builder.build(origin);
}

void paint_tiles(const TileMap& tiles, int planes, Painter& painter) {
  for (Tile* tile : tiles.all()) {
    const Cell corner{tile->x * tile_side, tile->y * tile_side};
    if (!painter.sees(corner, tile_side, tile_side)) continue;
    if (painter.is_far()) {
      painter.paint_from_afar(corner, occupied_rows(*tile, planes));
    } else {
      for_each_block(*tile, planes, corner,
                     [&](Cell at, std::span<const Plane> block) { painter.paint(at, block); });
    }
  }
}

}  // namespace life::tiles
