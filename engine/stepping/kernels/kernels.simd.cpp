// The kernels, built once for each instruction set.
#include "stepping/kernels/flat_kernel.hpp"
#include "stepping/kernels/tile_kernel.hpp"
#include "stepping/kernels/window_kernel.hpp"

namespace life::LIFE_SIMD_TARGET {

const Kernels& kernels() {
  static constexpr Kernels table{lanes,       advance_window, visit_tiles,      apply_changes,
                                 count_cells, advance_rows,   fill_ghost_words, fill_ghost_rows};
  return table;
}

}  // namespace life::LIFE_SIMD_TARGET
