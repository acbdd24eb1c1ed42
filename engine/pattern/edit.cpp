#include "pattern/edit.hpp"

#include <algorithm>

#include "pattern/node_memo.hpp"

namespace life {
namespace {

NodePtr blend_leaves(const NodePtr& base, const NodePtr& other, Blend blend) {
  const auto base_planes = planes_of(base.get());
  const auto other_planes = planes_of(other.get());
  const Plane in_base = occupied(base_planes);
  const Plane in_other = occupied(other_planes);
  const bool adds = blend == Blend::over || blend == Blend::toggle;
  std::vector<Plane> planes(std::max(base_planes.size(), adds ? other_planes.size() : 0));
  for (int y = 0; y < leaf_side; ++y) {
    const std::uint32_t kept = blend == Blend::keep ? in_other[y] : ~in_other[y];
    const std::uint32_t added = blend == Blend::toggle ? ~in_base[y] : ~0U;
    for (std::size_t p = 0; p < planes.size(); ++p) {
      if (p < base_planes.size()) planes[p][y] = base_planes[p][y] & kept;
      if (adds && p < other_planes.size()) planes[p][y] |= other_planes[p][y] & added;
    }
  }
  return std::ranges::equal(planes, base_planes) ? base : make_leaf(planes);
}

NodePtr blend_nodes(const NodePtr& base, const NodePtr& other, Blend blend, NodeMemo& memo) {
  if (!other) return blend == Blend::keep ? nullptr : base;
  if (!base) return blend == Blend::over || blend == Blend::toggle ? other : nullptr;
  return memo.recall({base.get(), other.get()}, [&] {
    if (base->level == leaf_level) return blend_leaves(base, other, blend);
    Quarters quarters;
    for (int i = 0; i < 4; ++i) {
      quarters[i] = blend_nodes(quarters_of(*base)[i], quarters_of(*other)[i], blend, memo);
    }
    return quarters == quarters_of(*base) ? base : make_branch(std::move(quarters));
  });
}

// The root with empty squares added around it until it covers `area`.
std::pair<NodePtr, Point> grown_over(const Pattern& pattern, const Rect& area) {
  NodePtr root = pattern.root();
  Rect extent = pattern.extent();
  while (!extent.contains(area)) {
    const int right = area.x < extent.x ? 1 : 0;
    const int lower = area.y < extent.y ? 1 : 0;
    Quarters quarters;
    quarters[(lower * 2) + right] = root;
    root = make_branch(std::move(quarters));
    extent = {extent.x - (extent.width * right), extent.y - (extent.height * lower),
              extent.width << 1, extent.height << 1};
  }
  return {root, extent.corner()};
}

// A solid rectangle that starts at the root's corner has four kinds of node on each level.
enum Part : std::uint8_t { inner, right_edge, bottom_edge, last_corner };

Quarters solid_leaves(const Point& last, State state) {
  const std::int64_t last_x = (last.x % leaf_side).clamped(0, leaf_side - 1);
  const std::int64_t last_y = (last.y % leaf_side).clamped(0, leaf_side - 1);
  Quarters parts;
  for (int part = inner; part <= last_corner; ++part) {
    const std::uint32_t row = (part & right_edge) != 0 ? ~0U >> (leaf_side - 1 - last_x) : ~0U;
    const std::int64_t rows = (part & bottom_edge) != 0 ? last_y + 1 : leaf_side;
    std::array<Plane, max_planes> planes{};
    for (int p = 0; p < max_planes; ++p) {
      if (((state >> p) & 1) != 0) std::fill_n(planes[p].begin(), rows, row);
    }
    parts[part] = make_leaf(planes);
  }
  return parts;
}

// `last_x` and `last_y` say in which half the rectangle ends.
NodePtr solid_branch(const Quarters& smaller, int part, int last_x, int last_y) {
  const int edge_x = (part & right_edge) != 0 ? last_x : 2;
  const int edge_y = (part & bottom_edge) != 0 ? last_y : 2;
  Quarters quarters;
  for (int i = 0; i < 4; ++i) {
    if (i % 2 > edge_x || i / 2 > edge_y) continue;
    quarters[i] =
        smaller[(i % 2 == edge_x ? right_edge : inner) | (i / 2 == edge_y ? bottom_edge : inner)];
  }
  return make_branch(std::move(quarters));
}

}  // namespace

Pattern blended(const Pattern& base, const Pattern& other, Blend blend) {
  const bool adds = blend == Blend::over || blend == Blend::toggle;
  if (base.empty()) return adds ? other : base;
  const auto [root, corner] =
      grown_over(base, adds ? other.bounds().value_or(base.extent()) : base.extent());
  NodeMemo memo;
  return {blend_nodes(root, other.square(corner, root->level), blend, memo), corner};
}

Pattern solid(const Rect& area, State state) {
  if (area.empty()) return {};
  const Point last{area.width - 1, area.height - 1};
  Quarters parts = solid_leaves(last, state);
  for (int bit = leaf_level; bit < std::max(last.x.bit_width(), last.y.bit_width()); ++bit) {
    const Quarters smaller = parts;
    for (int part = inner; part <= last_corner; ++part) {
      parts[part] = solid_branch(smaller, part, last.x.bit(bit) ? 1 : 0, last.y.bit(bit) ? 1 : 0);
    }
  }
  return {parts[last_corner], area.corner()};
}

Pattern cropped(const Pattern& pattern, const Rect& area) {
  const auto bounds = pattern.bounds();
  if (!bounds || area.contains(*bounds)) return pattern;
  return blended(pattern, solid(area), Blend::keep);
}

Pattern filled(const Pattern& pattern, const Rect& area, State state) {
  if (state == 0) return blended(pattern, solid(area), Blend::erase);
  return blended(pattern, solid(area, state), Blend::over);
}

Pattern inverted(const Pattern& pattern, const Rect& area) {
  return blended(pattern, solid(area), Blend::toggle);
}

}  // namespace life
