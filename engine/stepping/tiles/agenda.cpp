#include "stepping/tiles/agenda.hpp"

#include <array>
#include <bit>

namespace life::tiles {
namespace {

// Adds the rows up to a margin's width away.
std::uint64_t widened(std::uint64_t rows) {
  static_assert(tile_margin == 4);
  rows |= (rows << 1U) | (rows >> 1U);
  return rows | (rows << 3U) | (rows >> 3U);
}

// Bits 0, 3 and 6 say whether the rows reach the tile above, the tile itself and the one below.
unsigned tiles_in_reach(std::uint64_t rows) {
  return unsigned{(rows & places_in_reach[0]) != 0} | unsigned{rows != 0} << 3U |
         unsigned{(rows & places_in_reach[2]) != 0} << 6U;
}

}  // namespace

void Agenda::clear() {
  for (Tile* tile : due()) tile->due_rows = 0;
  end_ = due_.data();
}

void Agenda::make_room() {
  const std::size_t count = due().size();
  due_.resize(2 * (count + 9));
  end_ = due_.data() + count;
}

// Which neighbours wake cannot be predicted, so one loop takes the place of nine branches.
void Agenda::wake_around(Tile& tile, const ChangedRows& changed) {
  if (due_.data() + due_.size() - end_ < 9) make_room();
  const Tile* const absent = tiles_.absent();
  unsigned woken = tiles_in_reach(changed.in_reach[0]) | tiles_in_reach(changed.in_reach[1]) << 1U |
                   tiles_in_reach(changed.in_reach[2]) << 2U;
  for (; woken != 0; woken &= woken - 1) {
    const unsigned i = std::countr_zero(woken);
    Tile* near = tile.around[i];
    if (near == absent) near = &tiles_.at({tile.x + (i % 3) - 1, tile.y + (i / 3) - 1});
    const std::uint64_t rows = widened(changed.in_reach[i % 3]);
    const std::array in_each_window{rows << tile_side, rows, rows >> tile_side};
    const std::uint64_t before = near->due_rows;
    const std::uint64_t after =
        before | (in_each_window[i / 3] & tile_interior & near->inside_rows);
    near->due_rows = after;
    *end_ = near;
    end_ += static_cast<int>(before == 0) & static_cast<int>(after != 0);
  }
}

void Agenda::wake_around(std::span<const TileChange> changes) {
  for (const TileChange& change : changes) wake_around(*change.tile, change.rows);
}

}  // namespace life::tiles
