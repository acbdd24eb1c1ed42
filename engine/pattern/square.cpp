// Pattern::square: cutting a node out of a tree at any offset.
#include <algorithm>

#include "pattern/node_memo.hpp"
#include "pattern/pattern.hpp"

namespace life {
namespace {

// The square of `level` that is `index` such squares right of and below the root's corner.
NodePtr aligned_square(NodePtr node, const Point& index, int level) {
  if (!node || index.x < 0 || index.y < 0) return nullptr;
  const int depth = std::max(0, node->level - level);
  if (std::max(index.x.bit_width(), index.y.bit_width()) > depth) return nullptr;
  for (int bit = depth - 1; bit >= 0 && node; --bit) {
    node = quarter_of(node, (index.y.bit(bit) ? 2 : 0) + (index.x.bit(bit) ? 1 : 0));
  }
  while (node && node->level < level) node = make_branch({node});
  return node;
}

// Cuts one square out of four, at an offset that is taken modulo the side.
class Cutter {
 public:
  explicit Cutter(Point offset) : offset_(std::move(offset)) {
    for (int bit = 0; bit < leaf_level; ++bit) {
      leaf_x_ |= static_cast<int>(offset_.x.bit(bit)) << bit;
      leaf_y_ |= static_cast<int>(offset_.y.bit(bit)) << bit;
    }
  }

  NodePtr cut(const Quarters& four, int level) {
    if (four == Quarters{}) return nullptr;
    return memo_.recall({four[0].get(), four[1].get(), four[2].get(), four[3].get()}, [&] {
      return level == leaf_level ? cut_leaf(four) : cut_branch(four, level);
    });
  }

 private:
  NodePtr cut_branch(const Quarters& four, int level) {
    const int left = offset_.x.bit(level - 1) ? 1 : 0;
    const int top = offset_.y.bit(level - 1) ? 1 : 0;
    Quarters result;
    for (int i = 0; i < 4; ++i) {
      Quarters smaller;
      for (int j = 0; j < 4; ++j) {
        const int x = left + (i % 2) + (j % 2);
        const int y = top + (i / 2) + (j / 2);
        smaller[j] = quarter_of(four[(y / 2 * 2) + (x / 2)], (y % 2 * 2) + (x % 2));
      }
      result[i] = cut(smaller, level - 1);
    }
    return make_branch(std::move(result));
  }

  [[nodiscard]] NodePtr cut_leaf(const Quarters& four) const {
    if (leaf_x_ == 0 && leaf_y_ == 0) return four[0];
    std::array<Plane, max_planes> result{};
    std::size_t used = 0;
    for (int i = 0; i < 4; ++i) {
      const auto planes = planes_of(four[i].get());
      used = std::max(used, planes.size());
      const int down = (i / 2 * leaf_side) - leaf_y_;
      for (std::size_t p = 0; p < planes.size(); ++p) {
        for (int y = std::max(0, down); y < std::min(leaf_side, leaf_side + down); ++y) {
          const std::uint64_t row = std::uint64_t{planes[p][y - down]} << (i % 2 * leaf_side);
          result[p][y] |= static_cast<std::uint32_t>(row >> leaf_x_);
        }
      }
    }
    return make_leaf(std::span{result}.first(used));
  }

  Point offset_;
  int leaf_x_ = 0;
  int leaf_y_ = 0;
  NodeMemo memo_;
};

}  // namespace

NodePtr Pattern::square(const Point& corner, int level) const {
  const Point offset = corner - corner_;
  const Point index{offset.x >> level, offset.y >> level};
  if (Point{index.x << level, index.y << level} == offset) {
    return aligned_square(root_, index, level);
  }
  Quarters four;
  for (int i = 0; i < 4; ++i) four[i] = aligned_square(root_, index + Point{i % 2, i / 2}, level);
  return Cutter{offset}.cut(four, level);
}

}  // namespace life
