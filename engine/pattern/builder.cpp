#include "pattern/builder.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "pattern/edit.hpp"

namespace life {
namespace {

constexpr std::int64_t longest_plain_run = 4096;

// The leaves must lie in one aligned square of this level.
NodePtr tree_of(std::span<PlacedLeaf> leaves, int level) {
  if (leaves.empty()) return nullptr;
  if (level == leaf_level) return std::move(leaves.front().leaf);
  const auto halves = [bit = level - leaf_level - 1](std::span<PlacedLeaf> all,
                                                     std::int64_t Cell::* axis) {
    const auto middle = std::partition(all.begin(), all.end(), [&](const PlacedLeaf& placed) {
      return ((placed.index.*axis >> bit) & 1) == 0;
    });
    return std::pair{std::span{all.begin(), middle}, std::span{middle, all.end()}};
  };
  const auto [north, south] = halves(leaves, &Cell::y);
  const auto [nw, ne] = halves(north, &Cell::x);
  const auto [sw, se] = halves(south, &Cell::x);
  return make_branch({tree_of(nw, level - 1), tree_of(ne, level - 1), tree_of(sw, level - 1),
                      tree_of(se, level - 1)});
}

}  // namespace

Pattern pattern_of_leaves(std::vector<PlacedLeaf> leaves) {
  if (leaves.empty()) return {};
  Cell first = leaves.front().index;
  for (const auto& [index, leaf] : leaves) {
    first = {std::min(first.x, index.x), std::min(first.y, index.y)};
  }
  std::uint64_t span = 0;
  for (auto& [index, leaf] : leaves) {
    index = {index.x - first.x, index.y - first.y};
    span |= static_cast<std::uint64_t>(index.x | index.y);
  }
  return {tree_of(leaves, leaf_level + static_cast<int>(std::bit_width(span))),
          {first.x * leaf_side, first.y * leaf_side}};
}

std::vector<Plane>& PatternBuilder::leaf_at(Cell index, int planes) {
  std::vector<Plane>& leaf = find_leaf(index);
  if (std::ssize(leaf) < planes) leaf.resize(planes);
  return leaf;
}

std::vector<Plane>& PatternBuilder::find_leaf(Cell index) {
  constexpr std::size_t columns = 512;
  if (recent_.empty()) {
    if (leaves_.size() < columns / 16) return leaves_[index];
    recent_.resize(columns);
  }
  Recent& recent = recent_[static_cast<std::size_t>(index.x) % columns];
  if (recent.leaf == nullptr || recent.index != index) recent = {index, &leaves_[index]};
  return *recent.leaf;
}

void PatternBuilder::add_bits(Cell start, std::uint64_t bits, State state) {
  const int planes = static_cast<int>(std::bit_width(state));
  Cell index{start.x >> leaf_level, start.y >> leaf_level};
  for (auto skip = start.x & (leaf_side - 1); bits != 0; skip = 0, ++index.x) {
    if (const auto row = static_cast<std::uint32_t>(bits << skip); row != 0) {
      std::vector<Plane>& leaf = leaf_at(index, planes);
      for (int p = 0; p < planes; ++p) {
        if (((state >> p) & 1) != 0) leaf[p][start.y & (leaf_side - 1)] |= row;
      }
    }
    bits >>= leaf_side - skip;
  }
}

void PatternBuilder::add_run(Cell start, std::int64_t length, State state) {
  if (length > longest_plain_run) {
    long_runs_ = filled(long_runs_, {start.x, start.y, length, 1}, state);
    return;
  }
  for (; length >= 64; length -= 64, start.x += 64) add_bits(start, ~std::uint64_t{0}, state);
  if (length > 0) add_bits(start, (std::uint64_t{1} << length) - 1, state);
}

void PatternBuilder::add_block(Cell corner, std::span<const Plane> planes) {
  std::vector<Plane>& leaf =
      leaf_at({corner.x >> leaf_level, corner.y >> leaf_level}, static_cast<int>(planes.size()));
  for (std::size_t p = 0; p < planes.size(); ++p) {
    for (int y = 0; y < leaf_side; ++y) leaf[p][y] |= planes[p][y];
  }
}

Pattern PatternBuilder::build(const Point& origin) {
  recent_.clear();
  std::vector<PlacedLeaf> leaves;
  leaves.reserve(leaves_.size());
  // Freeing each block as its leaf is made keeps the peak at one copy.
  for (auto next = leaves_.begin(); next != leaves_.end(); next = leaves_.erase(next)) {
    if (NodePtr leaf = make_leaf(next->second)) leaves.push_back({next->first, std::move(leaf)});
  }
  return blended(pattern_of_leaves(std::move(leaves)), std::exchange(long_runs_, {}), Blend::over)
      .translated(origin);
}

Pattern pattern_of(std::span<const Cell> cells) {
  PatternBuilder builder;
  for (const Cell cell : cells) builder.add(cell);
  return builder.build();
}

}  // namespace life
