#include "pattern/painter.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "base/bit_fields.hpp"

namespace life {
namespace {

// The shade for `count` cells among 2^Bits.
template <int Bits, class Count>
Count shade_of(Count count) {
  return (count << (8 - Bits)) - ((count >> Bits) & (std::numeric_limits<Count>::max() / 255));
}

// Written a byte at a time, which compilers vectorise.
template <int Shift>
void sketch_small_samples(const std::uint8_t* __restrict upper,
                          const std::uint8_t* __restrict lower, std::size_t bytes,
                          std::uint8_t* __restrict line) {
  constexpr unsigned side = 1U << Shift;
  constexpr unsigned per_byte = 8 / side;
  for (std::size_t i = 0; i < bytes; ++i) {
    const std::uint8_t above = count_in_fields<Shift>(upper[i]);
    const std::uint8_t below = count_in_fields<Shift>(lower[i]);
    for (unsigned k = 0; k < per_byte; ++k) {
      const auto field = [&](std::uint8_t counts) {
        return counts >> (k * side) & ((1U << side) - 1);
      };
      line[(i * per_byte) + k] = shade_of<Shift + 1, std::uint8_t>(field(above) + field(below));
    }
  }
}

// Each sample is judged by its first `width` columns: 16 or 32.
void sketch_large_samples(std::span<const std::uint64_t> upper,
                          std::span<const std::uint64_t> lower, int shift,
                          std::span<std::uint8_t> line) {
  const int width = shift == 4 ? 16 : 32;
  const std::uint64_t mask = (std::uint64_t{1} << width) - 1;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const std::uint64_t x = std::uint64_t{i} << shift;
    const int count = std::popcount((upper[x / 64] >> (x % 64) & mask) |
                                    ((lower[x / 64] >> (x % 64) & mask) << 32U));
    line[i] = static_cast<std::uint8_t>(std::min(255, count * (128 / width)));
  }
}

// Four fields that lie `Stride` bits apart move to 16 bits apart.
template <int Stride>
std::uint64_t spread_out(std::uint64_t fields) {
  constexpr std::uint64_t two_lanes = 0x100000001;
  fields &= (std::uint64_t{1} << (4 * Stride)) - 1;
  fields = (fields | (fields << (32 - (2 * Stride)))) & (two_lanes * ((1ULL << (2 * Stride)) - 1));
  return (fields | (fields << (16 - Stride))) & (two_lanes * 0x10001 * ((1U << Stride) - 1));
}

}  // namespace

std::uint8_t shade(double share) {
  return static_cast<std::uint8_t>(std::ceil(std::clamp(share * 255, 1.0, 255.0)));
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
    default: {
      std::array<std::uint64_t, leaf_side> rows{};
      std::ranges::copy(occupied(planes), rows.begin());
      paint_from_afar(corner, rows);
    }
  }
}

void Painter::sketch_line(std::int64_t y, std::span<const std::uint64_t> upper,
                          std::span<const std::uint64_t> lower) {
  static_assert(std::endian::native == std::endian::little);
  const int shift = std::min(shift_, 61);
  line_.resize((((std::uint64_t{upper.size()} * 64) - 1) >> shift) + 1);
  if (shift > block_shift) {
    sketch_large_samples(upper, lower, shift, line_);
  } else {
    constexpr std::array sketchers{sketch_small_samples<1>, sketch_small_samples<2>,
                                   sketch_small_samples<3>};
    sketchers.at(shift - 1)(reinterpret_cast<const std::uint8_t*>(upper.data()),
                            reinterpret_cast<const std::uint8_t*>(lower.data()), upper.size_bytes(),
                            line_.data());
  }
  const Cell first = sample_of({0, y});
  const auto left = std::max<std::int64_t>(0, first.x);
  const auto right = std::min<std::int64_t>(raster_.width, first.x + std::ssize(line_));
  if (first.y < 0 || first.y >= raster_.height || left >= right) return;
  std::copy_n(&line_[left - first.x], right - left,
              &raster_.samples[(first.y * raster_.width) + left]);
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
    std::array<std::uint64_t, 2> words{};
    for (int i = 0; i * 8 < samples; ++i, sums >>= 8 * side) {
      const std::uint64_t odd = spread_out<2 * side>(sums >> leaf_side);
      words[i] = shade_of<2 * Shift>(spread_out<2 * side>(sums) | (odd << 8U));
    }
    const auto shades = std::bit_cast<std::array<std::uint8_t, 16>>(words);
    if (right - left == samples) {  // The same loop, but of a length that compilers know.
      for (int x = 0; x < samples; ++x) line[sample.x + x] |= shades[x];
    } else {
      for (int x = left; x < right; ++x) line[sample.x + x] |= shades[x];
    }
  }
}

void Painter::paint_from_afar(Cell corner, std::span<const std::uint64_t> rows) {
  constexpr int side = 1 << block_shift;
  if (shift_ > block_shift) counts_.resize(raster_.samples.size());
  for (std::size_t top = 0; top < rows.size(); top += side) {
    const std::int64_t y = sample_of({0, corner.y + static_cast<std::int64_t>(top)}).y;
    if (y < 0 || y >= raster_.height) continue;
    std::uint64_t sums = 0;
    for (int row = 0; row < side; ++row) sums += count_in_fields<block_shift>(rows[top + row]);
    const std::uint64_t shades = shade_of<2 * block_shift>(sums);
    for (int bit = 0; bit < 64 && sums >> bit != 0; bit += side) {
      const std::int64_t x = sample_of({corner.x + bit, 0}).x;
      if (x < 0 || x >= raster_.width) continue;
      if (shift_ == block_shift) {
        raster_.samples[(y * raster_.width) + x] |= shades >> bit & 0xFFU;
      } else {
        counts_[(y * raster_.width) + x] += sums >> bit & 0xFFU;
      }
    }
  }
}

}  // namespace life
