#include "stepping/cells/board.hpp"

#include <algorithm>
#include <bit>
#include <new>
#include <utility>

namespace life::cells {
namespace {

constexpr std::size_t tile_overhead = 192;  // Its record, its place in the map and in the lists.

// Tiles grow with the range, so that their margins stay a bounded share of the work.
int tile_level(unsigned range) {
  return range == 1 ? leaf_level : std::clamp<int>(std::bit_width(range * 8), 7, 11);
}

Rows scratch(std::vector<State>& bytes, const Box& box) {
  const auto size = static_cast<std::size_t>(box.width() * box.height()) + spare_bytes;
  if (bytes.size() < size) bytes.resize(size);
  return {bytes.data(), static_cast<std::ptrdiff_t>(box.width())};
}

}  // namespace

Board::Board(Rule rule, const World& world, std::size_t memory_budget)
    : rule_(std::move(rule)),
      range_(rule_->range()),
      tiling_(world, tile_level(range_)),
      memory_budget_(memory_budget) {}

void Board::reset(bool odd_generation) {
  for (auto& list : awake_) list.clear();
  tiles_.clear();
  tiles_after_sweep_ = 0;
  odd_ = odd_generation;
}

void Board::add_block(Cell corner, std::span<const Plane> planes) {
  using Block = std::array<State, (leaf_side * leaf_side) + spare_bytes>;
  Block states{};
  Block blank{};
  const Rows block{states.data(), leaf_side};
  unpack(planes, block);
  const Box used = difference(block, {blank.data(), leaf_side}, leaf_side, leaf_side);
  tiling_.for_each_piece(used.moved(corner), [&](const Piece& piece) {
    Tile& tile = tile_at(piece.tile);
    // The generation before counts as empty. As it did not lead here, both parities are stale.
    mark_stale(tile, piece.box, now());
    wake_around(tile, piece.box, next());
    copy(block.from({piece.corner.x - corner.x, piece.corner.y - corner.y}),
         rows_of(tile, now()).from(piece.box.corner()), piece.box.width(), piece.box.height());
    tile.population[now()] = -1;
  });
}

std::int64_t Board::advance_tile() {
  Tile& tile = *awake_[next()].back();
  const Box box = tile.stale[next()];
  const Rows from = surroundings(tile, box);
  const Rows fresh = scratch(computed_, box);
  rule_->advance({from.first, from.stride, fresh.first, fresh.stride, static_cast<int>(box.width()),
                  static_cast<int>(box.height()), odd_});

  const Rows old = rows_of(tile, next()).from(box.corner());
  const Box changed = difference(fresh, old, box.width(), box.height());
  if (!changed.empty()) {
    wake_around(tile, changed.moved(box.corner()), now());
    copy(fresh.from(changed.corner()), old.from(changed.corner()), changed.width(),
         changed.height());
    tile.population[next()] = -1;
  }
  tile.stale[next()] = {};
  awake_[next()].pop_back();
  return box.grown(range_).width() * box.grown(range_).height();
}

// The current generation at `box`, readable as far as the range beyond it.
Rows Board::surroundings(Tile& tile, const Box& box) {
  const Box margin = box.grown(range_);
  if (tiling_.extent_of(tile.index).contains(margin)) {
    return rows_of(tile, now()).from(box.corner());
  }
  const Box area = margin.moved(tiling_.corner_of(tile.index));
  const Rows window = scratch(gathered_, area);
  std::fill_n(window.first, area.width() * area.height(), State{0});
  tiling_.for_each_piece(area, [&](const Piece& piece) {
    const auto found = tiles_.find(piece.tile);
    if (found == tiles_.end()) return;
    copy(rows_of(found->second, now()).from(piece.box.corner()),
         window.from({piece.corner.x - area.left, piece.corner.y - area.top}), piece.box.width(),
         piece.box.height());
  });
  return window.from({range_, range_});
}

// On every surface, the cells that see a cell are the cells that it sees.
void Board::wake_around(Tile& tile, const Box& changed, int parity) {
  const Box area = changed.grown(range_).moved(tiling_.corner_of(tile.index));
  tiling_.for_each_piece(area, [&](const Piece& piece) {
    mark_stale(piece.tile == tile.index ? tile : tile_at(piece.tile), piece.box, parity);
  });
}

void Board::mark_stale(Tile& tile, const Box& box, int parity) {
  if (tile.stale[parity].empty()) awake_[parity].push_back(&tile);
  tile.stale[parity] = enclosing(tile.stale[parity], box);
}

Board::Tile& Board::tile_at(Cell index) {
  if (const auto found = tiles_.find(index); found != tiles_.end()) return found->second;
  const auto is_full = [&] { return memory_bytes() + tile_bytes() > memory_budget_; };
  if (tiles_.size() > (2 * tiles_after_sweep_) + 8 || is_full()) drop_empty_tiles();
  if (is_full()) throw std::bad_alloc{};
  return tiles_.emplace(index, Tile{index, std::vector<State>(tile_bytes())}).first->second;
}

void Board::drop_empty_tiles() {
  for (auto entry = tiles_.begin(); entry != tiles_.end();) {
    Tile& tile = entry->second;
    const bool asleep = tile.stale[0].empty() && tile.stale[1].empty();
    const bool unused = asleep && population_of(tile, 0) + population_of(tile, 1) == 0;
    entry = unused ? tiles_.erase(entry) : std::next(entry);
  }
  tiles_after_sweep_ = tiles_.size();
}

std::size_t Board::tile_bytes() const {
  return (std::size_t{2} * tiling_.side() * tiling_.side()) + spare_bytes;
}

std::size_t Board::memory_bytes() const {
  return (tiles_.size() * (tile_bytes() + tile_overhead)) + gathered_.size() + computed_.size();
}

Rows Board::rows_of(Tile& tile, int parity) const {
  const std::ptrdiff_t side = tiling_.side();
  return {tile.cells.data() + (parity * side * side), side};
}

std::int64_t Board::population_of(Tile& tile, int parity) const {
  if (tile.population[parity] < 0) {
    const State* cells = rows_of(tile, parity).first;
    int count = 0;
    for (int i = 0; i < tiling_.side() * tiling_.side(); ++i) count += cells[i] != 0 ? 1 : 0;
    tile.population[parity] = count;
  }
  return tile.population[parity];
}

std::int64_t Board::population() {
  std::int64_t total = 0;
  for (auto& [index, tile] : tiles_) total += population_of(tile, now());
  return total;
}

void Board::for_each_block(const std::function<bool(Cell corner, int side)>& wanted,
                           const std::function<void(Cell, std::span<const Plane>)>& visit) {
  std::array<Plane, max_planes> storage{};
  const auto planes = std::span{storage}.first(std::bit_width(rule_->states() - 1U));
  for (auto& [index, tile] : tiles_) {
    const Cell corner = tiling_.corner_of(index);
    if (!wanted(corner, tiling_.side()) || population_of(tile, now()) == 0) continue;
    for (int y = 0; y < tiling_.side(); y += leaf_side) {
      for (int x = 0; x < tiling_.side(); x += leaf_side) {
        pack(rows_of(tile, now()).from({x, y}), planes);
        if (occupied(planes) != Plane{}) visit({corner.x + x, corner.y + y}, planes);
      }
    }
  }
}

}  // namespace life::cells
