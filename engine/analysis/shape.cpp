#include "analysis/shape.hpp"

#include <algorithm>

#include "pattern/runs.hpp"

namespace life::analysis {

Box Box::with(const Box& other) const {
  return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
          {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
}

bool Box::contains(Cell cell) const {
  return cell.x >= low.x && cell.x <= high.x && cell.y >= low.y && cell.y <= high.y;
}

Rect Box::from(const Point& origin) const {
  return {origin.x + low.x, origin.y + low.y, width(), height()};
}

Box box_of(const Shape& shape) {
  Box box{shape.front(), shape.front()};
  for (const Cell cell : shape) box = box.with({cell, cell});
  return box;
}

Box box_of(const Rect& area, const Point& origin) {
  const auto word = [](const BigInt& value) { return value.to_int64().value_or(0); };
  return {{word(area.x - origin.x), word(area.y - origin.y)},
          {word(area.right() - origin.x) - 1, word(area.bottom() - origin.y) - 1}};
}

Shape shape_of(const Pattern& pattern, const Point& origin) {
  Shape cells;
  for_each_run(pattern, origin, [&](const Run& run) {
    for (std::int64_t i = 0; i < run.length; ++i) cells.push_back(run.start + Cell{i, 0});
  });
  std::ranges::sort(cells);
  return cells;
}

Shape moved(Shape shape, Cell by) {
  for (Cell& cell : shape) cell = cell + by;
  return shape;
}

bool is_translate(const Shape& a, const Shape& b) {
  return std::ranges::equal(a, b, [&](Cell in_a, Cell in_b) { return in_a - a[0] == in_b - b[0]; });
}

}  // namespace life::analysis
