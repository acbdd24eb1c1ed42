// How a rule's cells are packed into leaves, and how four leaves are advanced: all that HashLife
// knows of a rule. A leaf of zeros is empty.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "base/instruction_set.hpp"
#include "pattern/node.hpp"
#include "rules/rule.hpp"

namespace life::hashlife {

using FourLeaves = std::array<const std::uint64_t*, 4>;  // NW, NE, SW, SE.

struct LeafShape {
  int level = 0;
  int words = 0;
  int planes = 0;
  bool heeds_parity = false;  // Whether odd and even generations may follow different rules.
};

struct LeafStep {
  int generations = 0;  // From 0 to half a leaf's side.
  bool from_odd = false;
};

class LeafFormat {
 public:
  static constexpr int max_batch = 128;

  explicit LeafFormat(LeafShape shape) : shape_(shape) {}
  virtual ~LeafFormat() = default;

  [[nodiscard]] const LeafShape& shape() const { return shape_; }

  // Writes a leaf for the centre of each square, and returns the cost in nanoseconds.
  // `centers` has room for three leaves more.
  virtual int advance(std::span<const FourLeaves> squares, LeafStep step,
                      std::uint64_t* centers) = 0;

  // These convert between a leaf and the part of a 32x32 block that starts at (x, y).
  virtual void pack(std::span<const Plane> planes, int x, int y, std::uint64_t* leaf) const = 0;
  virtual void unpack(const std::uint64_t* leaf, int x, int y, std::span<Plane> planes) const = 0;

  [[nodiscard]] virtual int population(const std::uint64_t* leaf) const = 0;

 private:
  LeafShape shape_;
};

// 16x16 cells, as bit planes.
std::unique_ptr<LeafFormat> make_bit_leaves(const BitRule& rule, InstructionSet instruction_set);
// A byte for each cell, for any rule of range 1.
std::unique_ptr<LeafFormat> make_byte_leaves(const Rule& rule);

}  // namespace life::hashlife
