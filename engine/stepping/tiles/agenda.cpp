#include "stepping/tiles/agenda.hpp"

#include <array>
#include <bit>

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
  end_ = due_.data();
}

void Agenda::make_room() {
  const std::size_t count = due().size();
  due_.resize(2 * (count + 9));
  end_ = due_.data() + count;
}

// Which neighbours wake cannot be predicted, so one loop takes the place of nine branches.
void Agenda::wake_around(Tile& tile, std::uint64_t rows, std::uint64_t columns) {
  if (due_.data() + due_.size() - end_ < 9) make_room();
  const Tile* const absent = tiles_.absent();
  const auto near_rows = in_each_window(widened(rows));
  const auto near_columns = in_each_window(widened(columns));
  const auto any = [](const std::array<std::uint64_t, 3>& places, unsigned step) {
    return unsigned{places[0] != 0} | unsigned{places[1] != 0} << step |
           unsigned{places[2] != 0} << (2 * step);
  };
  for (unsigned woken = any(near_rows, 3) * any(near_columns, 1); woken != 0; woken &= woken - 1) {
    const unsigned i = std::countr_zero(woken);
    Tile* near = tile.around[i];
    if (near == absent) near = &tiles_.at({tile.x + (i % 3) - 1, tile.y + (i / 3) - 1});
    const std::uint64_t before = near->due_rows;
    const std::uint64_t after = before | (near_rows[i / 3] & near->inside_rows);
    near->due_rows = after;
    *end_ = near;
    end_ += static_cast<int>(before == 0) & static_cast<int>(after != 0);
  }
}

void Agenda::wake_around(std::span<const TileChange> changes) {
  for (const TileChange& change : changes) wake_around(*change.tile, change.rows, change.columns);
}

}  // namespace life::tiles
