// Places on the board. x grows to the right and y downward.
#pragma once

#include <compare>
#include <cstdint>

#include "base/big_int.hpp"

namespace life {

using State = std::uint8_t;  // 0 is the background.

// A place that fits machine words: on a finite grid, or relative to some Point.
struct Cell {
  std::int64_t x = 0;
  std::int64_t y = 0;

  auto operator<=>(const Cell&) const = default;
};

// A place anywhere.
struct Point {
  BigInt x;
  BigInt y;

  static Point of(Cell cell) { return {cell.x, cell.y}; }
  bool operator==(const Point&) const = default;
  friend Point operator+(const Point& a, const Point& b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(const Point& a, const Point& b) { return {a.x - b.x, a.y - b.y}; }
};

struct Rect {
  BigInt x;
  BigInt y;
  BigInt width;
  BigInt height;

  [[nodiscard]] Point corner() const { return {x, y}; }
  [[nodiscard]] BigInt right() const { return x + width; }    // The first column past it.
  [[nodiscard]] BigInt bottom() const { return y + height; }  // The first row past it.
  [[nodiscard]] bool empty() const { return width <= 0 || height <= 0; }
  [[nodiscard]] bool contains(const Point& point) const;
  [[nodiscard]] bool contains(const Rect& other) const;
  bool operator==(const Rect&) const = default;
};

Rect intersection(const Rect& a, const Rect& b);  // Empty if they do not meet.
Rect enclosing(const Rect& a, const Rect& b);

// Division that rounds down, and its remainder. The divisor must be positive.
constexpr std::int64_t floor_mod(std::int64_t a, std::int64_t b) { return ((a % b) + b) % b; }
constexpr std::int64_t floor_div(std::int64_t a, std::int64_t b) {
  return (a - floor_mod(a, b)) / b;
}

}  // namespace life
