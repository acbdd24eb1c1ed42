#include "base/geometry.hpp"

#include <algorithm>

namespace life {

bool Rect::contains(const Point& point) const { return contains(Rect{point.x, point.y, 1, 1}); }

bool Rect::contains(const Rect& other) const {
  return x <= other.x && y <= other.y && other.right() <= right() && other.bottom() <= bottom();
}

Rect intersection(const Rect& a, const Rect& b) {
  const BigInt x = std::max(a.x, b.x);
  const BigInt y = std::max(a.y, b.y);
  return {x, y, std::max<BigInt>(0, std::min(a.right(), b.right()) - x),
          std::max<BigInt>(0, std::min(a.bottom(), b.bottom()) - y)};
}

Rect enclosing(const Rect& a, const Rect& b) {
  const BigInt x = std::min(a.x, b.x);
  const BigInt y = std::min(a.y, b.y);
  return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

}  // namespace life
