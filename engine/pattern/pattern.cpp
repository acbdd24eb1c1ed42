#include "pattern/pattern.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include "pattern/node_memo.hpp"

namespace life {
namespace {

enum class Axis : std::uint8_t { x, y };
enum class End : std::uint8_t { low, high };

// Bit i is set if some cell of the leaf is i places along the axis.
std::uint32_t shadow_of(const Node* leaf, Axis axis) {
  const Plane cells = occupied(planes_of(leaf));
  std::uint32_t shadow = 0;
  for (int y = 0; y < leaf_side; ++y) {
    shadow |= axis == Axis::x ? cells[y] : static_cast<std::uint32_t>(cells[y] != 0) << y;
  }
  return shadow;
}

std::vector<const Node*> halves_of(const std::vector<const Node*>& nodes, Axis axis, int half) {
  std::vector<const Node*> halves;
  for (const Node* node : nodes) {
    for (int other = 0; other < 2; ++other) {
      const int index = axis == Axis::x ? (other * 2) + half : (half * 2) + other;
      if (const NodePtr& quarter = quarters_of(*node)[index]) halves.push_back(quarter.get());
    }
  }
  std::sort(halves.begin(), halves.end(), std::less{});
  halves.erase(std::unique(halves.begin(), halves.end()), halves.end());
  return halves;
}

// The coordinate of the outermost cell, found by keeping the nodes along that edge.
BigInt outermost(const Node& root, Axis axis, End end) {
  std::vector<const Node*> edge{&root};
  BigInt place;
  for (int level = root.level; level > leaf_level; --level) {
    int half = end == End::low ? 0 : 1;
    auto halves = halves_of(edge, axis, half);
    if (halves.empty()) {
      half = 1 - half;
      halves = halves_of(edge, axis, half);
    }
    edge = std::move(halves);
    place = (place << 1) + half;
  }
  std::uint32_t shadow = 0;
  for (const Node* leaf : edge) shadow |= shadow_of(leaf, axis);
  return (place << leaf_level) +
         (end == End::low ? std::countr_zero(shadow) : leaf_side - 1 - std::countl_zero(shadow));
}

bool same_cells(const NodePtr& a, const NodePtr& b, NodeMemo& seen) {
  if (a == b) return true;
  if (!a || !b || a->population != b->population) return false;
  if (a->level == leaf_level) return std::ranges::equal(planes_of(a.get()), planes_of(b.get()));
  const auto if_same = [&]() -> NodePtr {
    for (int i = 0; i < 4; ++i) {
      if (!same_cells(quarters_of(*a)[i], quarters_of(*b)[i], seen)) return nullptr;
    }
    return a;
  };
  return seen.recall({a.get(), b.get()}, if_same) != nullptr;
}

}  // namespace

// Edits pad the root; dropping the padding keeps trees from deepening.
Pattern::Pattern(NodePtr root, Point corner) : root_(std::move(root)), corner_(std::move(corner)) {
  while (level() > leaf_level && std::ranges::count(quarters_of(*root_), nullptr) == 3) {
    int only = 0;
    while (!quarters_of(*root_)[only]) ++only;
    root_ = quarter_of(root_, only);
    corner_ = corner_ + Point{BigInt{only % 2} << level(), BigInt{only / 2} << level()};
  }
}

Rect Pattern::extent() const {
  const BigInt side = BigInt::power_of_two(level());
  return {corner_.x, corner_.y, side, side};
}

std::optional<Rect> Pattern::bounds() const {
  if (!root_) return std::nullopt;
  const BigInt left = outermost(*root_, Axis::x, End::low);
  const BigInt top = outermost(*root_, Axis::y, End::low);
  return Rect{corner_.x + left, corner_.y + top, outermost(*root_, Axis::x, End::high) - left + 1,
              outermost(*root_, Axis::y, End::high) - top + 1};
}

State Pattern::at(const Point& point) const {
  if (!extent().contains(point)) return 0;
  const Point inner = point - corner_;
  const Node* node = root_.get();
  while (node != nullptr && node->level > leaf_level) {
    const int bit = node->level - 1;
    node = quarters_of(*node)[(inner.y.bit(bit) ? 2 : 0) + (inner.x.bit(bit) ? 1 : 0)].get();
  }
  const auto in_leaf = [](const BigInt& place) {
    return static_cast<int>((place % leaf_side).clamped(0, leaf_side));
  };
  return state_at(planes_of(node), in_leaf(inner.x), in_leaf(inner.y));
}

bool operator==(const Pattern& a, const Pattern& b) {
  if (a.population() != b.population()) return false;
  NodeMemo seen;
  return same_cells(a.root_, b.square(a.corner_, a.level()), seen);
}

}  // namespace life
