// Every cell of a finite grid, advanced by brute force: the fastest way while most of it is busy.
#pragma once

#include <memory>

#include "stepping/tiles/board.hpp"

namespace life::tiles {

// Whether the world is finite and fits the memory budget in this form.
bool fits_flat_board(const BoardSetting& setting);

// Budget units for one generation.
double flat_board_cost(const BoardSetting& setting);

std::unique_ptr<Board> make_flat_board(const BoardSetting& setting, const Pattern& pattern,
                                       BigInt generation);

}  // namespace life::tiles
