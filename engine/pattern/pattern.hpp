// The cells of a board, as an immutable value that is cheap to copy. Files, the clipboard, undo
// and engines all pass it. Work follows the number of distinct nodes, not the number of cells.
#pragma once

#include <optional>
#include <utility>

#include "base/geometry.hpp"
#include "pattern/node.hpp"

namespace life {

class Pattern {
 public:
  Pattern() = default;
  // `corner` is the top-left cell of the root's square, and may be anywhere.
  Pattern(NodePtr root, Point corner);

  [[nodiscard]] const NodePtr& root() const { return root_; }
  [[nodiscard]] const Point& corner() const { return corner_; }
  [[nodiscard]] int level() const { return root_ ? root_->level : leaf_level; }
  [[nodiscard]] Rect extent() const;  // The root's square.

  [[nodiscard]] bool empty() const { return !root_; }
  [[nodiscard]] BigInt population() const { return root_ ? root_->population : 0; }
  [[nodiscard]] State highest_state() const { return root_ ? root_->highest_state : 0; }
  [[nodiscard]] std::optional<Rect> bounds() const;  // Of the cells not in state 0.
  [[nodiscard]] State at(const Point& point) const;

  // The node for any square of the plane. It is free if the square lines up with the tree.
  [[nodiscard]] NodePtr square(const Point& corner, int level) const;

  [[nodiscard]] Pattern translated(const Point& offset) const { return {root_, corner_ + offset}; }

  // The same states at the same places, however the trees are laid out.
  friend bool operator==(const Pattern& a, const Pattern& b);

 private:
  NodePtr root_;
  Point corner_;
};

}  // namespace life
