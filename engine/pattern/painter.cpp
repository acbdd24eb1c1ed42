#include "pattern/painter.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace life {
namespace {

constexpr int block_shift = 3;  // Blocks line up with samples of up to 8x8 cells.

constexpr std::uint32_t alternate_fields(int width) { return ~0U / ((1U << width) + 1); }

// Each field of 2^Shift bits becomes the number of its set bits.
template <int Shift>
std::uint32_t count_in_fields(std::uint32_t row) {
  for (int width = 1; width < (1 << Shift); width *= 2) {
    row = (row & alternate_fields(width)) + ((row >> width) & alternate_fields(width));
  }
  return row;
}

}  // namespace

std::uint8_t shade(double share) {
  return static_cast<std::uint8_t>(std::clamp(std::ceil(share * 255), 1.0, 255.0));
}

Painter::Painter(const Viewport& viewport, const Point& origin, Raster& raster)
    : raster_(raster), shift_(viewport.shift) {
  constexpr std::int64_t far = std::int64_t{1} << 62;
  const auto nearest_sample = [&](const BigInt& cells) {
    return ((cells + (BigInt::power_of_two(shift_) >> 1)) >> shift_).clamped(-far, far);
  };
  origin_sample_ = {nearest_sample(origin.x - viewport.corner.x),
                    nearest_sample(origin.y - viewport.corner.y)};
  raster.samples.assign(static_cast<std::size_t>(viewport.width) * viewport.height, 0);
  raster.width = viewport.width;
  raster.height = viewport.height;
}

Painter::~Painter() {
  const double share_of_one = std::ldexp(1, -2 * shift_);
  for (std::size_t i = 0; i < counts_.size(); ++i) {
    if (counts_[i] != 0) raster_.samples[i] = shade(counts_[i] * share_of_one);
  }
}

Cell Painter::sample_of(Cell cell) const {
  const int shift = std::min(shift_, 63);
  return {(cell.x >> shift) + origin_sample_.x, (cell.y >> shift) + origin_sample_.y};
}

bool Painter::sees(Cell corner, std::int64_t width, std::int64_t height) const {
  const Cell first = sample_of(corner);
  const Cell last = sample_of({corner.x + width - 1, corner.y + height - 1});
  return last.x >= 0 && last.y >= 0 && first.x < raster_.width && first.y < raster_.height;
}

void Painter::paint(Cell corner, std::span<const Plane> planes) {
  if (!sees(corner, leaf_side, leaf_side)) return;
  switch (shift_) {
    case 0: paint_states(sample_of(corner), planes); break;
    case 1: paint_shares<1>(corner, occupied(planes)); break;
    case 2: paint_shares<2>(corner, occupied(planes)); break;
    case 3: paint_shares<3>(corner, occupied(planes)); break;
    default: count_cells(corner, occupied(planes));
  }
}

void Painter::paint_states(Cell sample, std::span<const Plane> planes) {
  const auto skipped = std::max<std::int64_t>(0, -sample.x);
  const auto overhang = std::max<std::int64_t>(0, sample.x + leaf_side - raster_.width);
  const std::uint32_t shown = (~0U << skipped) & (~0U >> overhang);
  const auto rows = std::min<std::int64_t>(leaf_side, raster_.height - sample.y);
  for (auto y = std::max<std::int64_t>(0, -sample.y); y < rows; ++y) {
    const std::int64_t start = ((sample.y + y) * raster_.width) + sample.x;
    for (std::size_t p = 0; p < planes.size(); ++p) {
      for (std::uint32_t bits = planes[p][y] & shown; bits != 0; bits &= bits - 1) {
        raster_.samples[start + std::countr_zero(bits)] |= 1U << p;
      }
    }
  }
}

template <int Shift>
void Painter::paint_shares(Cell corner, const Plane& cells) {
  constexpr int side = 1 << Shift;
  constexpr int samples = leaf_side / side;
  const Cell sample = sample_of(corner);
  const auto left = static_cast<int>(std::max<std::int64_t>(0, -sample.x));
  const auto right = static_cast<int>(std::min<std::int64_t>(samples, raster_.width - sample.x));
  const auto top = static_cast<int>(std::max<std::int64_t>(0, -sample.y));
  const auto bottom = static_cast<int>(std::min<std::int64_t>(samples, raster_.height - sample.y));
  Plane counts;
  for (int y = 0; y < leaf_side; ++y) counts[y] = count_in_fields<Shift>(cells[y]);
  for (int y = top; y < bottom; ++y) {
    // Odd fields move to the upper half, so that each has room for a whole sample's count.
    std::uint64_t sums = 0;
    for (int row = y * side; row < (y + 1) * side; ++row) {
      const std::uint32_t even = counts[row] & alternate_fields(side);
      sums += even | (std::uint64_t{counts[row] ^ even} << (leaf_side - side));
    }
    if (sums == 0) continue;
    std::uint8_t* const line = &raster_.samples[(sample.y + y) * raster_.width];
    for (int x = left; x < right; ++x) {
      const auto count =
          (sums >> ((x % 2 * leaf_side) + (x / 2 * 2 * side))) & ((1U << (2 * side)) - 1);
      line[sample.x + x] |= ((count * 255) + (side * side) - 1) / (side * side);
    }
  }
}

void Painter::count_cells(Cell corner, const Plane& cells) {
  constexpr int side = 1 << block_shift;
  counts_.resize(raster_.samples.size());
  for (int y = 0; y < leaf_side; y += side) {
    std::uint32_t sums = 0;
    for (int row = y; row < y + side; ++row) sums += count_in_fields<block_shift>(cells[row]);
    for (int x = 0; sums != 0; x += side, sums >>= side) {
      const Cell sample = sample_of({corner.x + x, corner.y + y});
      if (sample.x < 0 || sample.x >= raster_.width) continue;
      if (sample.y < 0 || sample.y >= raster_.height) continue;
      counts_[(sample.y * raster_.width) + sample.x] += sums & 0xFFU;
    }
  }
}

}  // namespace life
