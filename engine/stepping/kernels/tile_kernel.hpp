// What the kernels do with lists of tiles.
#pragma once

#include "stepping/kernels/squad.hpp"

namespace life::LIFE_SIMD_TARGET {

// Tiles are sorted this many at a time, so that neighbours still meet in the cache.
inline constexpr int sorted_together = 128;

// A squad takes as long as its tallest piece, so like goes with like. The tallest come first.
LIFE_INLINE void sort_by_height(Tile* const* tiles, int count, Piece* sorted) {
  constexpr int ranks = window_side / lanes;
  int rank_of[sorted_together];
  int starts[ranks + 1] = {};
  for (int i = 0; i < count; ++i) {
    rank_of[i] = ranks - (Piece{tiles[i], tiles[i]->due_rows}.height() / lanes);
    ++starts[rank_of[i] + 1];
  }
  for (int rank = 1; rank < ranks; ++rank) starts[rank] += starts[rank - 1];
  for (int i = 0; i < count; ++i) sorted[starts[rank_of[i]]++] = {tiles[i], tiles[i]->due_rows};
}

// Keeps the pieces sorted.
LIFE_INLINE void insert(Piece piece, Piece* pieces, int count) {
  for (; count > 0 && pieces[count - 1].height() < piece.height(); --count) {
    pieces[count] = pieces[count - 1];
  }
  pieces[count] = piece;
}

// Halves the tallest piece while a lane is spare, and returns the new count.
LIFE_INLINE int fill_lanes(Piece* pieces, int count) {
  for (; count % lanes != 0 && count < most_pieces; ++count) {
    const Piece tallest = pieces[0];
    if (tallest.height() < (2 * tile_margin) + (2 * lanes)) break;
    const int middle =
        tallest.top() + tile_margin + (((tallest.height() / 2) - tile_margin) & -lanes);
    const std::uint64_t upper = tallest.rows & ((std::uint64_t{1} << middle) - 1);
    if (upper == 0 || upper == tallest.rows) break;
    for (int i = 1; i < count; ++i) pieces[i - 1] = pieces[i];
    insert({tallest.tile, upper}, pieces, count - 1);
    insert({tallest.tile, tallest.rows ^ upper}, pieces, count);
  }
  return count;
}

inline void visit_tiles(const Program& program, TileVisits& visits) {
  for (int start = 0; start < visits.count; start += sorted_together) {
    int count = visits.count - start < sorted_together ? visits.count - start : sorted_together;
    Piece pieces[sorted_together];
    sort_by_height(visits.tiles + start, count, pieces);
    if (visits.count < most_pieces) count = fill_lanes(pieces, count);
    for (int i = 0; i < count; i += lanes) {
      visit_squad(program, pieces + i, count - i < lanes ? count - i : lanes, visits);
    }
  }
}

inline void apply_changes(const Program& program, const TileChange* first, const TileChange* last) {
  for (const TileChange* change = first; change != last; ++change) {
    const std::uint64_t* flips = change->flips;
    const int row_count = change->row_count;
    for (int p = 0; p < program.planes; ++p, flips += row_count) {
      std::uint64_t* const rows = rows_of(change->tile, p) + change->first_row;
      for (int row = 0; row < row_count; row += lanes) {
        store(rows + row, load(rows + row) ^ load(flips + row));
      }
    }
  }
}

// It is here for the sake of the processor's own bit count.
inline std::int64_t count_cells(const Program& program, Tile* const* first, Tile* const* last) {
  std::int64_t count = 0;
  for (Tile* const* place = first; place != last; ++place) {
    Tile* const tile = *place;
    const std::uint64_t* const rows = rows_of(tile, 0);
    if (program.planes == 1 && !tile->at_edge) {
#pragma GCC unroll 8
      for (int row = tile_margin; row < tile_margin + tile_side; ++row)
        count += __builtin_popcountll(rows[row]);
      continue;
    }
    for (int row = tile_margin; row < tile_margin + tile_side; ++row) {
      std::uint64_t cells = 0;
      for (int p = 0; p < program.planes; ++p) cells |= rows[(p * window_side) + row];
      if (((tile->inside_rows >> row) & 1U) != 0)
        count += __builtin_popcountll(cells & tile->inside_columns);
    }
  }
  return count;
}

}  // namespace life::LIFE_SIMD_TARGET
