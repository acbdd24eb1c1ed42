// Visiting tiles: gather the rows that are due, advance them, and note which cells flip.
// jobs.hpp has a picture of a tile.
#pragma once

#include "stepping/kernels/window_kernel.hpp"

// NOLINTBEGIN(*-avoid-c-arrays)
namespace life::LIFE_SIMD_TARGET {

LIFE_INLINE std::uint64_t* rows_of(Tile* tile, int plane) {
  return reinterpret_cast<std::uint64_t*>(tile + 1) + (plane * window_side);
}

LIFE_INLINE Word across(Tile* const* three, int plane, int row) {
  return (load(rows_of(three[0], plane) + row) >> tile_side) |
         load(rows_of(three[1], plane) + row) | (load(rows_of(three[2], plane) + row) << tile_side);
}

// One word of the tile's window.
LIFE_INLINE Word gather(Tile* const* around, int plane, int row) {
  Word word = across(around + 3, plane, row);
  if (row < tile_margin) word |= across(around, plane, row + tile_side);
  if (row + lanes > tile_margin + tile_side) word |= across(around + 6, plane, row - tile_side);
  return word;
}

// Writes a change's flips one word after another, and sums up where they are.
class FlipLog {
 public:
  LIFE_INLINE FlipLog(std::uint64_t* flips, int first_row)
      : next_(flips), first_row_bits_(broadcast(std::uint64_t{1} << first_row) << lane_numbers()) {
    start_plane();
  }

  LIFE_INLINE void start_plane() { row_bits_ = first_row_bits_; }

  LIFE_INLINE void add(Word flips) {
    store(next_, flips);
    next_ += lanes;
    columns_ |= flips;
    rows_ |= Word(flips != 0) & row_bits_;
    row_bits_ <<= lanes;
  }

  LIFE_INLINE void sum_up(TileChange& change) const {
    change.rows = or_of_lanes(rows_);
    change.columns = or_of_lanes(columns_);
  }

 private:
  std::uint64_t* next_;
  Word first_row_bits_;
  Word row_bits_{};
  Word rows_{};
  Word columns_{};
};

// One generation of Life on words [0, count), whose result lags a row behind its input. Each
// generation spoils two more rows at the top, and wholly spoilt words are left out.
template <int Generation, class Read, class Write>
LIFE_INLINE void conway_pass(int count, const Read& read, const Write& write) {
  constexpr int first = 2 * Generation / lanes;
  Word before{};
  if constexpr (first > 2 * (Generation - 1) / lanes) before = read(first - 1);
  for (int i = first; i < count; ++i) {
    const Word word = read(i);
    const auto middle =
        column(straddle<lanes - 2>(before, word), straddle<lanes - 1>(before, word), word);
    write(i, conway(west_of(middle), middle, east_of(middle)));
    before = word;
  }
}

// The common case. Taking each word through all four generations in registers is a third slower,
// since every operation then waits for the one before.
LIFE_INLINE void visit_under_conway(TileChange& change, std::uint64_t* flips) {
  Tile* const* const around = change.tile->around;
  const int top = change.first_row - tile_margin;
  const int count = (change.row_count + (2 * tile_margin)) / lanes;
  const std::uint64_t* const old = rows_of(change.tile, 0) + top - tile_margin;
  Word band[window_words];
  const auto read = [&](int i) { return band[i]; };
  const auto write = [&](int i, Word word) { band[i] = word; };
  FlipLog log{flips, change.first_row};
  conway_pass<1>(count, [&](int i) { return gather(around, 0, top + (i * lanes)); }, write);
  conway_pass<2>(count, read, write);
  conway_pass<3>(count, read, write);
  conway_pass<4>(count, read, [&](int i, Word word) {
    log.add((word & tile_interior) ^ load(old + (i * lanes)));
  });
  log.sum_up(change);
}

LIFE_INLINE Word inside_world(const Tile& tile, int row) {
  return (0 - ((broadcast(tile.inside_rows >> row) >> lane_numbers()) & 1)) & tile.inside_columns;
}

inline void clear_outside(const Program& program, const Tile& tile, int top, Planes band) {
  for (int i = 0; i < band.count; ++i) {
    const Word inside = inside_world(tile, top + (i * lanes));
    for (int p = 0; p < program.planes; ++p) band[p][i] &= inside;
  }
}

inline void visit_in_a_band(const Program& program, const TileVisits& visits, TileChange& change) {
  Tile& tile = *change.tile;
  const int top = change.first_row - tile_margin;
  Band storage;
  storage.count = (change.row_count + (2 * tile_margin)) / lanes;
  const Planes band = storage.planes();
  for (int p = 0; p < program.planes; ++p) {
    for (int i = 0; i < band.count; ++i) band[p][i] = gather(tile.around, p, top + (i * lanes));
  }
  for (int done = 0; done < visits.generations; ++done) {
    advance_band(program, band, visits.odd_generation != (done % 2 != 0));
    if (tile.at_edge && visits.dead_edges) clear_outside(program, tile, top, band);
  }
  FlipLog log{visits.flips, change.first_row};
  for (int p = 0; p < program.planes; ++p) {
    log.start_plane();
    const auto* const fresh = reinterpret_cast<const std::uint64_t*>(band[p]) + tile_margin;
    for (int row = 0; row < change.row_count; row += lanes) {
      Word flips =
          (load(fresh + row) & tile_interior) ^ load(rows_of(&tile, p) + change.first_row + row);
      if (tile.at_edge) flips &= inside_world(tile, change.first_row + row);
      log.add(flips);
    }
  }
  log.sum_up(change);
}

// A visit starts with a burst of loads that nothing else could hide.
LIFE_INLINE void prefetch_visits(const Tile& next, const Tile& after_next) {
  __builtin_prefetch(&after_next);
  __builtin_prefetch(&after_next.around[8]);
#pragma GCC unroll 3
  for (int i = 3; i < 6; ++i) {
#pragma GCC unroll 8
    for (int row = 0; row < window_side; row += 8)
      __builtin_prefetch(rows_of(next.around[i], 0) + row);
  }
}

inline void visit_tiles(const Program& program, TileVisits& visits) {
  const bool plain = program.planes == 1 && visits.generations == tile_margin &&
                     program.logic[0].is_conway && program.logic[1].is_conway;
  for (int i = 0; i < visits.count; ++i) {
    Tile* const tile = visits.tiles[i];
    if (i + 2 < visits.count) prefetch_visits(*visits.tiles[i + 1], *visits.tiles[i + 2]);
    const int top = (__builtin_ctzll(tile->due_rows) - tile_margin) & -lanes;
    const int bottom = window_side - ((__builtin_clzll(tile->due_rows) - tile_margin) & -lanes);
    TileChange change{tile, visits.flips,      0,
                      0,    top + tile_margin, bottom - top - (2 * tile_margin)};
    if (plain && !tile->at_edge) {
      visit_under_conway(change, visits.flips);
    } else {
      visit_in_a_band(program, visits, change);
    }
    const int changed = change.rows != 0 ? 1 : 0;
    *visits.changes = change;
    visits.changes += changed;
    visits.flips += changed * change.row_count * program.planes;
    visits.rows_computed += bottom - top;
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
// NOLINTEND(*-avoid-c-arrays)
