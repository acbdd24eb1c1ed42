// The surface that cells live on: its size, and how its edges join. Positions agree with Golly's.
#pragma once

#include <cstdint>
#include <optional>

#include "base/geometry.hpp"

namespace life {

enum class Topology : std::uint8_t { plane, torus, klein_bottle, cross_surface, sphere };

struct World {
  Topology topology = Topology::plane;
  std::int64_t width = 0;  // 0 is infinite; only a plane or a torus may have such a side.
  std::int64_t height = 0;
  std::int64_t shift_x = 0;  // The s of `:TW+s,H`, or the 1 of `:KW*+1,H`.
  std::int64_t shift_y = 0;
  bool twists_x = false;  // A Klein bottle is `:KW*,H` if set, else `:KW,H*`.

  static World infinite() { return {}; }
  static World bounded(std::int64_t w, std::int64_t h) { return {Topology::plane, w, h}; }
  static World torus(std::int64_t w, std::int64_t h) { return {Topology::torus, w, h}; }

  [[nodiscard]] bool is_infinite() const { return width == 0 && height == 0; }
  [[nodiscard]] bool is_finite() const { return width != 0 && height != 0; }
  // The top-left cell; 0 along an infinite side.
  [[nodiscard]] Cell corner() const { return {-(width / 2), -(height / 2)}; }
  [[nodiscard]] bool contains(Cell cell) const;
  // The part of `area` that lies in the world.
  [[nodiscard]] Rect clip(const Rect& area) const;

  // Of the smallest square of 2^level cells a side that covers a finite grid.
  [[nodiscard]] int covering_level() const;

  // The cell that stands in for `cell`, or nothing beyond a dead edge. On a plane or torus `cell`
  // may be anywhere; on the twisted surfaces it is at most one cell off the grid.
  [[nodiscard]] std::optional<Cell> resolve(Cell cell) const;

  bool operator==(const World&) const = default;
};

}  // namespace life
