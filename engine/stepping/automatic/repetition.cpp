#include "stepping/automatic/repetition.hpp"

#include <bit>
#include <cmath>
#include <unordered_set>

#include "base/limits.hpp"

namespace life::automatic {
namespace {

// Looks at the first nodes only, and weighs the cells of those that it meets again.
class NodeSample {
 public:
  explicit NodeSample(const NodePtr& root) { visit(root); }

  [[nodiscard]] bool repeats() const { return repeated_cells_ > new_cells_; }

 private:
  void visit(const NodePtr& node) {
    if (!node || visits_left_ == 0) return;
    --visits_left_;
    if (node.use_count() > 1 && !seen_.insert(node.get()).second) {
      repeated_cells_ += node->population.to_double();
    } else if (node->level == leaf_level) {
      new_cells_ += node->population.to_double();
    } else {
      for (const NodePtr& quarter : quarters_of(*node)) visit(quarter);
    }
  }

  std::unordered_set<const Node*> seen_;
  int visits_left_ = 2 * limits::tree_level;
  double new_cells_ = 0;
  double repeated_cells_ = 0;
};

// Looks at the leaves that hold every so-manieth cell.
class SquareSample {
 public:
  explicit SquareSample(const Node& root) : stride_(root.population.to_double() / leaves) {
    visit(root, 0);
  }

  [[nodiscard]] double repeated_share() const { return cells_ == 0 ? 0 : repeated_cells_ / cells_; }

 private:
  static constexpr double leaves = 256;
  static constexpr int side = 8;

  void visit(const Node& node, double cells_before) {
    if (node.level == leaf_level) {
      const Plane cells = occupied(planes_of(&node));
      for (int i = 0; i < 16; ++i) add_square(cells, i % 4 * side, i / 4 * side);
      return;
    }
    for (const NodePtr& quarter : quarters_of(node)) {
      if (!quarter) continue;
      const double cells_after = cells_before + quarter->population.to_double();
      if (std::floor(cells_after / stride_) > std::floor(cells_before / stride_)) {
        visit(*quarter, cells_before);
      }
      cells_before = cells_after;
    }
  }

  void add_square(const Plane& plane, int left, int top) {
    std::uint64_t square = 0;
    for (int y = top; y < top + side; ++y) square = (square << side) | ((plane[y] >> left) & 0xFFU);
    const int cells = std::popcount(square);
    cells_ += cells;
    if (!seen_.insert(square).second) repeated_cells_ += cells;
  }

  double stride_;
  std::unordered_set<std::uint64_t> seen_;
  double cells_ = 0;
  double repeated_cells_ = 0;
};

}  // namespace

bool is_mostly_shared(const Pattern& pattern) { return NodeSample{pattern.root()}.repeats(); }

double repeated_share(const Pattern& pattern) {
  return pattern.empty() ? 0 : SquareSample{*pattern.root()}.repeated_share();
}

}  // namespace life::automatic
