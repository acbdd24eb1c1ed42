// The nodes of a Pattern's quadtree. They are immutable, shared, and hold no coordinates.
// A node of level k is a square of side 2^k; a null pointer is an empty square of any level.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "base/big_int.hpp"
#include "base/geometry.hpp"

namespace life {

inline constexpr int leaf_level = 5;
inline constexpr int leaf_side = 1 << leaf_level;
inline constexpr int max_planes = 8;

// Bit x of row y is one bit of the state at (x, y). Plane p holds bit p of every state.
using Plane = std::array<std::uint32_t, leaf_side>;

struct Node {
  int level = leaf_level;
  State highest_state = 0;
  BigInt population;  // Cells not in state 0; never zero.
};

using NodePtr = std::shared_ptr<const Node>;
using Quarters = std::array<NodePtr, 4>;  // NW, NE, SW, SE: quarter i is at (i % 2, i / 2).

struct Leaf : Node {
  std::span<const Plane> planes;  // They follow it in memory. The last is never blank.
};

struct Branch : Node {
  Quarters quarters;
};

// Both return null for an empty square. The quarters must be of one level.
NodePtr make_leaf(std::span<const Plane> planes);
NodePtr make_branch(Quarters quarters);

// `node` must be a leaf or null.
inline std::span<const Plane> planes_of(const Node* node) {
  if (node == nullptr) return {};
  return static_cast<const Leaf*>(node)->planes;
}

// `node` must be a branch.
inline const Quarters& quarters_of(const Node& node) {
  return static_cast<const Branch&>(node).quarters;
}

// `node` must be a branch or null.
inline NodePtr quarter_of(const NodePtr& node, int index) {
  return node ? quarters_of(*node)[index] : nullptr;
}

Plane occupied(std::span<const Plane> planes);  // The cells not in state 0.
State state_at(std::span<const Plane> planes, int x, int y);

}  // namespace life
