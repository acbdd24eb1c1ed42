#include "analysis/shape.hpp"

#include <algorithm>
#include <cstddef>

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

Shape successor(const Shape& shape, const Rule& rule, bool odd_generation) {
  if (shape.empty()) return {};
  const Box reach = box_of(shape).grown(rule->range());
  const Box read = reach.grown(rule->range());
  const auto stride = static_cast<std::ptrdiff_t>(read.width());
  const auto index = [&](Cell cell) {
    return static_cast<std::size_t>(((cell.y - read.low.y) * stride) + cell.x - read.low.x);
  };
  std::vector<State> from(index(read.high) + 1);
  std::vector<State> to(from.size());
  for (const Cell cell : shape) from[index(cell)] = 1;
  rule->advance({&from[index(reach.low)], stride, &to[index(reach.low)], stride,
                 static_cast<int>(reach.width()), static_cast<int>(reach.height()),
                 odd_generation});
  Shape next;
  for (std::int64_t x = reach.low.x; x <= reach.high.x; ++x) {
    for (std::int64_t y = reach.low.y; y <= reach.high.y; ++y) {
      if (to[index({x, y})] != 0) next.push_back({x, y});
    }
  }
  return next;
}

}  // namespace life::analysis
