#include "stepping/tiles/agenda.hpp"

#include <array>

namespace life::tiles {
namespace {

// Adds the places up to a margin's width away.
std::uint64_t widened(std::uint64_t places) {
  static_assert(tile_margin == 4);
  places |= (places << 1U) | (places >> 1U);
  return places | (places << 3U) | (places >> 3U);
}

// What a window's places become in the windows before it, of itself, and after it.
std::array<std::uint64_t, 3> in_each_window(std::uint64_t places) {
  return {(places << tile_side) & tile_interior, places & tile_interior,
          (places >> tile_side) & tile_interior};
}

}  // namespace

void Agenda::clear() {
  for (Tile* tile : due()) tile->due_rows = 0;
  count_ = 0;
}

[[gnu::noinline]] void Agenda::make_neighbors(Tile& tile, std::uint64_t rows,
                                              std::uint64_t columns) {
  for (int i = 0; i < 9; ++i) {
    if (in_each_window(rows)[i / 3] != 0 && in_each_window(columns)[i % 3] != 0 &&
        tile.around[i] == tiles_.absent()) {
      tiles_.at({tile.x + (i % 3) - 1, tile.y + (i / 3) - 1});
    }
  }
}

// Which neighbours wake cannot be predicted, so all nine are treated alike, without branches.
void Agenda::wake_around(Tile& tile, std::uint64_t rows, std::uint64_t columns) {
  rows = widened(rows);
  columns = widened(columns);
  if (count_ + 9 > due_.size()) due_.resize(2 * (count_ + 9));
  const auto near_rows = in_each_window(rows);
  const auto near_columns = in_each_window(columns);
  std::array<std::uint64_t, 9> woken{};
  std::uint64_t missing = 0;
#pragma GCC unroll 9
  for (int i = 0; i < 9; ++i) {
    woken[i] = near_rows[i / 3] & (0 - static_cast<std::uint64_t>(near_columns[i % 3] != 0));
    missing |= woken[i] & (0 - static_cast<std::uint64_t>(tile.around[i] == tiles_.absent()));
  }
  if (missing != 0) make_neighbors(tile, rows, columns);
  Tile** next = due_.data() + count_;
#pragma GCC unroll 9
  for (int i = 0; i < 9; ++i) {
    Tile* const near = tile.around[i];
    const std::uint64_t before = near->due_rows;
    const std::uint64_t after = before | (woken[i] & near->inside_rows);
    near->due_rows = after;
    *next = near;
    next += static_cast<int>(before == 0) & static_cast<int>(after != 0);
  }
  count_ = next - due_.data();
}

void Agenda::wake_around(std::span<const TileChange> changes) {
  for (const TileChange& change : changes) wake_around(*change.tile, change.rows, change.columns);
}

}  // namespace life::tiles
