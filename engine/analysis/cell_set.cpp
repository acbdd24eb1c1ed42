#include "analysis/cell_set.hpp"

#include <algorithm>
#include <bit>
#include <span>

#include "base/limits.hpp"
#include "pattern/builder.hpp"
#include "pattern/runs.hpp"

namespace life::analysis {
namespace {

constexpr std::int64_t last_bit = leaf_side - 1;

Cell block_of(Cell cell) { return {cell.x >> leaf_level, cell.y >> leaf_level}; }
std::size_t row_of(std::int64_t y) { return static_cast<std::size_t>(y & last_bit); }
std::uint32_t bit_of(std::int64_t x) { return 1U << (x & last_bit); }

}  // namespace

std::optional<Point> listing_origin(const Pattern& pattern, const World& world) {
  constexpr int safe_bits = 56;  // Leaves room to add and to multiply by a period.
  if (pattern.population() > limits::analysed_cells) return std::nullopt;
  const auto is_near = [](const Point& point) {
    return std::max(point.x.bit_width(), point.y.bit_width()) < safe_bits;
  };
  if (pattern.empty() || (pattern.level() < safe_bits && is_near(pattern.corner()))) return Point{};
  const Rect area = pattern.bounds().value_or(Rect{});
  if (!is_near({area.width, area.height})) return std::nullopt;
  if (is_near(area.corner())) return Point{};
  return Point{world.width == 0 ? area.x : 0, world.height == 0 ? area.y : 0};
}

std::size_t CellSet::find(Cell index) const {
  if (last_found_ != absent && blocks_[last_found_].index == index) return last_found_;
  const auto found = places_.find(index);
  if (found == places_.end()) return absent;
  return last_found_ = found->second;
}

Plane& CellSet::rows_at(Cell index) {
  std::size_t place = find(index);
  if (place == absent) {
    place = blocks_.size();
    blocks_.push_back({index});
    places_.emplace(index, place);
  }
  first_occupied_ = std::min(first_occupied_, place);
  return blocks_[place].rows;
}

void CellSet::add(const Pattern& pattern, const Point& origin) {
  for_each_leaf(pattern, origin, [&](Cell corner, std::span<const Plane> planes) {
    for (int y = 0; y < leaf_side; ++y) {
      const std::uint64_t row = std::uint64_t{planes[0][y]} << (corner.x & last_bit);
      if (row == 0) continue;
      const Cell index = block_of({corner.x, corner.y + y});
      const auto left = static_cast<std::uint32_t>(row);
      const auto right = static_cast<std::uint32_t>(row >> leaf_side);
      if (left != 0) rows_at(index)[row_of(corner.y + y)] |= left;
      if (right != 0) rows_at(index + Cell{1, 0})[row_of(corner.y + y)] |= right;
    }
  });
}

void CellSet::remove_all(const CellSet& other) {
  for (Block& block : blocks_) {
    const std::size_t place = other.find(block.index);
    if (place == absent) continue;
    for (int y = 0; y < leaf_side; ++y) block.rows[y] &= ~other.blocks_[place].rows[y];
  }
}

void CellSet::toggle(Cell cell) { rows_at(block_of(cell))[row_of(cell.y)] ^= bit_of(cell.x); }

bool CellSet::contains(Cell cell) const {
  const std::size_t place = find(block_of(cell));
  return place != absent && (blocks_[place].rows[row_of(cell.y)] & bit_of(cell.x)) != 0;
}

bool CellSet::within(const CellSet& other) const {
  return std::ranges::all_of(blocks_, [&](const Block& block) {
    const std::size_t place = other.find(block.index);
    return block.rows == (place == absent ? Plane{} : other.blocks_[place].rows);
  });
}

bool CellSet::same_cells(const CellSet& other) const {
  return within(other) && other.within(*this);
}

Pattern CellSet::to_pattern(const Point& origin) const {
  PatternBuilder builder;
  for (const Block& block : blocks_) {
    if (block.rows != Plane{}) builder.add_block(block.index * leaf_side, {&block.rows, 1});
  }
  return builder.build(origin);
}

std::optional<Cell> CellSet::any() {
  for (; first_occupied_ < blocks_.size(); ++first_occupied_) {
    const Block& block = blocks_[first_occupied_];
    for (int y = 0; y < leaf_side; ++y) {
      if (block.rows[y] != 0)
        return (block.index * leaf_side) + Cell{std::countr_zero(block.rows[y]), y};
    }
  }
  return std::nullopt;
}

void CellSet::take_box(const Box& box, Shape& taken) {
  for (std::int64_t top = box.low.y; top <= box.high.y; top = (top | last_bit) + 1) {
    for (std::int64_t left = box.low.x; left <= box.high.x; left = (left | last_bit) + 1) {
      const std::size_t place = find(block_of({left, top}));
      if (place == absent) continue;
      const std::uint32_t mask = (bit_of(std::min(box.high.x, left | last_bit)) * 2) - bit_of(left);
      for (std::int64_t y = top; y <= std::min(box.high.y, top | last_bit); ++y) {
        std::uint32_t& row = blocks_[place].rows[row_of(y)];
        for (std::uint32_t bits = row & mask; bits != 0; bits &= bits - 1) {
          taken.push_back({(left & ~last_bit) + std::countr_zero(bits), y});
        }
        row &= ~mask;
      }
    }
  }
}

void CellSet::take_wrapped(const Box& box, const World& world, Shape& taken) {
  for (std::int64_t y = box.low.y; y <= box.high.y; ++y) {
    for (std::int64_t x = box.low.x; x <= box.high.x; ++x) {
      const std::optional<Cell> inside = world.resolve({x, y});
      if (!inside || !contains(*inside)) continue;
      toggle(*inside);
      taken.push_back({x, y});
    }
  }
}

Shape CellSet::take_cluster(Cell start, int reach, const World& world, std::size_t most) {
  Shape taken;
  taken.reserve(leaf_side);
  take_box({start, start}, taken);
  for (std::size_t i = 0; i < taken.size() && taken.size() <= most; ++i) {
    const Box near = Box{taken[i], taken[i]}.grown(reach);
    if (world.topology == Topology::torus &&
        !(world.contains(near.low) && world.contains(near.high))) {
      take_wrapped(near, world, taken);
    } else {
      take_box(near, taken);
    }
  }
  std::ranges::sort(taken);
  return taken;
}

}  // namespace life::analysis
