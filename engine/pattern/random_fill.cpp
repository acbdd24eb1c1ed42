#include "pattern/random_fill.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/hash.hpp"
#include "base/limits.hpp"
#include "pattern/builder.hpp"

namespace life {
namespace {

constexpr unsigned precision = 16;

// Each of 32 cells draws a 16-bit number, highest bit first, and lives if it is below `threshold`.
std::uint32_t random_row(std::uint64_t key, std::uint32_t threshold) {
  if (threshold >> precision != 0) return ~0U;
  std::uint32_t below = 0;
  std::uint32_t level = ~0U;
  for (unsigned bit = precision; bit-- > 0 && (threshold & ((2U << bit) - 1)) != 0;) {
    const auto drawn = static_cast<std::uint32_t>(mix(key + bit));
    if (((threshold >> bit) & 1U) != 0) {
      below |= level & ~drawn;
      level &= drawn;
    } else {
      level &= ~drawn;
    }
  }
  return below;
}

}  // namespace

Result<Pattern> random_fill(const Rect& area, std::uint64_t seed, double density) {
  if (std::isnan(density) || density < 0 || density > 100) {
    return bad_input("the density must be between 0 and 100 percent");
  }
  if (area.empty()) return Pattern{};
  // A thin strip costs as much as a whole row of leaves.
  const BigInt narrowest = leaf_side;
  if (std::max(area.width, narrowest) * std::max(area.height, narrowest) >
      limits::random_fill_cells) {
    return over_limit("a random fill may cover at most 16384 x 16384 cells");
  }
  const std::int64_t width = area.width.clamped(0, limits::random_fill_cells);
  const std::int64_t height = area.height.clamped(0, limits::random_fill_cells);
  const auto threshold = static_cast<std::uint32_t>(std::lround(density * (1U << precision) / 100));
  PatternBuilder builder;
  for (std::int64_t top = 0; top < height; top += leaf_side) {
    for (std::int64_t left = 0; left < width; left += leaf_side) {
      const std::uint32_t columns = ~0U >> std::max<std::int64_t>(0, left + leaf_side - width);
      Plane block{};
      for (std::int64_t y = top; y < std::min(height, top + leaf_side); ++y) {
        const auto place = static_cast<std::uint64_t>((y << 32) | left);
        block[y - top] = random_row(mix(mix(seed) ^ place), threshold) & columns;
      }
      builder.add_block({left, top}, {&block, 1});
    }
  }
  return builder.build(area.corner());
}

Rect centered_area(std::int64_t width, std::int64_t height) {
  return {-(width / 2), -(height / 2), width, height};
}

}  // namespace life
