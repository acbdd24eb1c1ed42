// Tiles only where there are cells, visited only where cells change. It runs any world.
#pragma once

#include <memory>

#include "stepping/tiles/board.hpp"

namespace life::tiles {

// The pattern must be within reach of `origin`, which on a grid is the grid's top-left cell.
std::unique_ptr<Board> make_sparse_board(const BoardSetting& setting, Pattern pattern, Point origin,
                                         BigInt generation);

}  // namespace life::tiles
