// Moves cells between tiles and the 32x32 blocks of patterns and painters.
#pragma once

#include <cstdint>
#include <span>

#include "stepping/tiles/tile_map.hpp"

namespace life::tiles {

// Places count from the top-left cell of tile (0, 0).
void add_block(TileMap& tiles, Cell corner, std::span<const Plane> planes);

// These leave out the copies of cells that lie outside the world.
Pattern pattern_of(const TileMap& tiles, int planes, const Point& origin);
void paint_tiles(const TileMap& tiles, int planes, Painter& painter);

}  // namespace life::tiles
