// One way for the tile engine to hold and advance its cells. It keeps one whole generation at all
// times, also when it throws std::bad_alloc, which it does at the memory budget too.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "pattern/painter.hpp"
#include "stepping/engine.hpp"
#include "stepping/kernels/kernels.hpp"

namespace life::tiles {

// What every board of one engine shares.
struct BoardSetting {
  RuleKernel kernel;
  World world;
  EngineOptions options;
};

class Board {
 public:
  Board(const Board&) = delete;
  Board& operator=(const Board&) = delete;
  virtual ~Board() = default;

  // Takes in part of the pattern that it was made with, and returns the units spent.
  // The methods after `is_loaded` need the whole of it.
  virtual double load(double budget) = 0;
  [[nodiscard]] virtual bool is_loaded() const = 0;

  // Works toward `target`, which lies ahead, and returns the units spent.
  virtual double advance(const BigInt& target, double budget) = 0;

  [[nodiscard]] virtual std::int64_t population() const = 0;
  [[nodiscard]] virtual Pattern snapshot() const = 0;
  virtual void paint(Painter& painter) const = 0;
  [[nodiscard]] virtual std::size_t memory_bytes() const = 0;

  [[nodiscard]] const Point& origin() const { return origin_; }
  [[nodiscard]] const BigInt& generation() const { return generation_; }

 protected:
  Board(Point origin, BigInt generation)
      : origin_(std::move(origin)), generation_(std::move(generation)) {}
  void set_generation(BigInt generation) noexcept { generation_ = std::move(generation); }

 private:
  Point origin_;
  BigInt generation_;
};

}  // namespace life::tiles
