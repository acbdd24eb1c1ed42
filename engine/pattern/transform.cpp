#include "pattern/transform.hpp"

#include <algorithm>
#include <functional>

#include "base/bit_matrix.hpp"
#include "pattern/node_memo.hpp"

namespace life {
namespace {

using LeafChange = std::function<NodePtr(std::span<const Plane>)>;

// Changes every leaf, and rearranges the quarters of every branch by `symmetry`.
NodePtr rebuilt(const NodePtr& node, Symmetry symmetry, const LeafChange& change, NodeMemo& memo) {
  if (!node) return nullptr;
  return memo.recall({node.get()}, [&] {
    if (node->level == leaf_level) return change(planes_of(node.get()));
    Quarters quarters;
    for (int i = 0; i < 4; ++i) {
      int place = symmetry.swap_axes ? (i % 2 * 2) + (i / 2) : i;
      place ^= (symmetry.negate_x ? 1 : 0) | (symmetry.negate_y ? 2 : 0);
      quarters[place] = rebuilt(quarters_of(*node)[i], symmetry, change, memo);
    }
    return make_branch(std::move(quarters));
  });
}

void transform_plane(Plane& plane, Symmetry symmetry) {
  // Rows are easy to reverse, so columns are reversed while they lie as rows.
  if (!symmetry.swap_axes) transpose(plane);
  if (symmetry.negate_x) std::ranges::reverse(plane);
  transpose(plane);
  if (symmetry.negate_y) std::ranges::reverse(plane);
}

}  // namespace

Rect transformed(const Rect& area, Symmetry symmetry) {
  Rect result = symmetry.swap_axes ? Rect{area.y, area.x, area.height, area.width} : area;
  if (symmetry.negate_x) result.x = 1 - result.right();
  if (symmetry.negate_y) result.y = 1 - result.bottom();
  return result;
}

Pattern transformed(const Pattern& pattern, Symmetry symmetry) {
  const LeafChange change = [&](std::span<const Plane> planes) {
    std::vector<Plane> result(planes.begin(), planes.end());
    for (Plane& plane : result) transform_plane(plane, symmetry);
    return make_leaf(result);
  };
  NodeMemo memo;
  return {rebuilt(pattern.root(), symmetry, change, memo),
          transformed(pattern.extent(), symmetry).corner()};
}

Pattern with_states(const Pattern& pattern, const StateMap& states) {
  const LeafChange change = [&](std::span<const Plane> planes) {
    std::array<Plane, max_planes> result{};
    for (int y = 0; y < leaf_side; ++y) {
      for (int x = 0; x < leaf_side; ++x) {
        const State old = state_at(planes, x, y);
        if (old == 0) continue;
        for (int p = 0; p < max_planes; ++p) result[p][y] |= ((states[old] >> p) & 1U) << x;
      }
    }
    return make_leaf(result);
  };
  NodeMemo memo;
  return {rebuilt(pattern.root(), {}, change, memo), pattern.corner()};
}

}  // namespace life
