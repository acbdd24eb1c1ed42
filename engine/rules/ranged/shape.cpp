#include "rules/ranged/shape.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace life::ranged {
namespace {

// For each cell: 1 if a shape gains it by moving down, -1 if it loses it, else 0.
class Changes {
 public:
  explicit Changes(const Shape& shape)
      : range_(shape.range), side_((2 * range_) + 4), signs_(std::size_t{1} * side_ * side_) {
    for (int dy = -range_; dy <= range_; ++dy) {
      for (int dx = -range_; dx <= range_; ++dx) {
        if (!shape.contains(dx, dy)) continue;
        ++at(dx, dy);
        --at(dx, dy - 1);
      }
    }
  }

  // Past the shape there is a border of zeros, which ends every run.
  std::int16_t& at(int dx, int dy) { return signs_[((dy + range_ + 1) * side_) + dx + range_ + 1]; }

  // Removes the longest run of equal signs that starts here.
  Stroke take_stroke(int dx, int dy) {
    const int sign = at(dx, dy);
    int longest = 0;
    int chosen = 0;
    for (int line = 0; line < line_count; ++line) {
      int length = 1;
      while (at(dx + (length * line_dx[line]), dy + (length * line_dy[line])) == sign) ++length;
      if (length > longest) chosen = line;
      longest = std::max(longest, length);
    }
    const auto along = [&](int i) {
      return Offset{dx + (i * line_dx[chosen]), dy + (i * line_dy[chosen])};
    };
    for (int i = 0; i < longest; ++i) at(along(i).dx, along(i).dy) = 0;
    if (sign > 0) return {chosen, along(longest - 1), along(-1)};
    return {chosen, along(-1), along(longest - 1)};
  }

 private:
  int range_;
  int side_;
  std::vector<std::int16_t> signs_;
};

}  // namespace

bool Shape::contains(int dx, int dy) const {
  const int x = std::abs(dx);
  const int y = std::abs(dy);
  const bool on_axis = x == 0 || y == 0;
  if (x > range || y > range) return false;
  switch (letter) {
    case 'N': return x + y <= range;
    case 'C': return (x * x) + (y * y) <= range * (range + 1);
    case '2': return (x * x) + (y * y) <= range * range;
    case 'B': return (x + y) % 2 == 1;
    case 'D': return (x + y) % 2 == 0;
    case '+': return on_axis;
    case 'X': return x == y;
    case '*': return on_axis || x == y;
    case '#': return x == 1 || y == 1;
    case 'H': return std::abs(dx - dy) <= range;
    case 'A': return on_axis || dx == dy;
    case '3': return (on_axis && dx + dy <= 0) || (dx == dy && dx > 0);
    default: return true;
  }
}

int Shape::neighbors() const {
  int count = contains(0, 0) ? -1 : 0;
  for (int dy = -range; dy <= range; ++dy) {
    for (int dx = -range; dx <= range; ++dx) count += contains(dx, dy) ? 1 : 0;
  }
  return count;
}

std::vector<Stroke> Shape::strokes() const {
  Changes changes(*this);
  std::vector<Stroke> found;
  for (int dy = -range - 1; dy <= range; ++dy) {
    for (int dx = -range; dx <= range; ++dx) {
      if (changes.at(dx, dy) != 0) found.push_back(changes.take_stroke(dx, dy));
    }
  }
  return found;
}

}  // namespace life::ranged
