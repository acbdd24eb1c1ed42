// Mixing of machine words, for hash tables and random fills.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/geometry.hpp"

namespace life {

// One output of SplitMix64 (Steele, Lea and Flood, 2014). Seeds' boards depend on it for good.
constexpr std::uint64_t mix(std::uint64_t word) {
  word += 0x9E3779B97F4A7C15U;
  word = (word ^ (word >> 30U)) * 0xBF58476D1CE4E5B9U;
  word = (word ^ (word >> 27U)) * 0x94D049BB133111EBU;
  return word ^ (word >> 31U);
}

struct CellHash {
  std::size_t operator()(Cell cell) const noexcept {
    const auto x = static_cast<std::uint64_t>(cell.x);
    const auto y = static_cast<std::uint64_t>(cell.y);
    return static_cast<std::size_t>(mix(x + (y * 0x9E3779B97F4A7C15U)));
  }
};

}  // namespace life
