#include "analysis/successor.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

namespace life::analysis {
namespace {

using Column = std::span<const Cell>;

// Slides a neighbourhood down the middle one of three columns, and jumps the gaps.
void add_column(std::array<Column, 3> columns, std::int64_t x, const NeighborhoodTable& table,
                Shape& next) {
  unsigned cells = 0;
  for (std::int64_t y = 0;; ++y) {  // Of the neighbourhood's bottom row.
    cells = (cells << 3U) & 0777U;
    if (cells == 0) {
      y = INT64_MAX;
      for (const Column& column : columns) y = column.empty() ? y : std::min(y, column[0].y);
      if (y == INT64_MAX) return;
    }
    for (unsigned i = 0; i < 3; ++i) {
      if (columns[i].empty() || columns[i][0].y != y) continue;
      cells |= 4U >> i;
      columns[i] = columns[i].subspan(1);
    }
    if (table[cells]) next.push_back({x, y - 1});
  }
}

Shape successor_by_table(const Shape& shape, const NeighborhoodTable& table) {
  Shape next;
  next.reserve(shape.size() * 2);
  Column rest = shape;
  std::array<Column, 3> columns;
  for (std::int64_t x = 0;; ++x) {  // Of the right-hand column.
    if (columns[1].empty() && columns[2].empty()) {
      if (rest.empty()) return next;
      x = rest[0].x;
    }
    std::size_t length = 0;
    while (length < rest.size() && rest[length].x == x) ++length;
    columns = {columns[1], columns[2], rest.first(length)};
    rest = rest.subspan(length);
    add_column(columns, x - 1, table, next);
  }
}

Shape successor_in_box(const Shape& shape, const Rule& rule, bool odd_generation) {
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

}  // namespace

Shape successor(const Shape& shape, const Rule& rule, bool odd_generation) {
  if (shape.empty()) return {};
  const BitRule* bits = rule->bits();
  return bits != nullptr ? successor_by_table(shape, bits->tables[odd_generation ? 1 : 0])
                         : successor_in_box(shape, rule, odd_generation);
}

std::int64_t successor_cost(const Shape& shape, const Rule& rule) {
  if (shape.empty() || rule->bits() != nullptr) return 1 + (std::ssize(shape) / 25);
  const Box box = box_of(shape).grown(rule->range());
  return 1 + (box.width() * box.height() / 60);
}

}  // namespace life::analysis
