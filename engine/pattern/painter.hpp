// Fills a Raster from blocks of cells; engines draw themselves through it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "pattern/raster.hpp"

namespace life {

class Painter {
 public:
  // Sizes and clears the raster. Cells are given relative to `origin`, and within 2^61 of it.
  Painter(const Viewport& viewport, const Point& origin, Raster& raster);
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;
  ~Painter();  // Completes the raster.

  [[nodiscard]] Cell sample_of(Cell cell) const;
  // Cells along a sample's side, up to 2^61.
  [[nodiscard]] std::int64_t sample_side() const { return std::int64_t{1} << std::min(shift_, 61); }
  // Whether any of this area can show.
  [[nodiscard]] bool sees(Cell corner, std::int64_t width, std::int64_t height) const;
  // Adds a 32x32 block, whose coordinates are multiples of 8. Blocks may overlap where blank.
  void paint(Cell corner, std::span<const Plane> planes);
  // Whether a sample is 8x8 cells or more, as `paint_from_afar` needs.
  [[nodiscard]] bool is_far() const { return shift_ >= block_shift; }
  // Like `paint`, for 64 columns and a multiple of 8 rows, with a bit for each occupied cell.
  void paint_from_afar(Cell corner, std::span<const std::uint64_t> rows);
  // Estimates the line of samples that holds row `y` from two of its rows, where bit b of word i is
  // the cell 64 i + b. Samples must be larger than cells.
  void sketch_line(std::int64_t y, std::span<const std::uint64_t> upper,
                   std::span<const std::uint64_t> lower);

 private:
  static constexpr int block_shift = 3;  // Blocks line up with samples of up to 8x8 cells.

  void paint_states(Cell sample, std::span<const Plane> planes);
  template <int Shift>
  void paint_shares(Cell corner, const Plane& cells);

  Raster& raster_;
  int shift_;
  Cell origin_sample_;
  std::vector<std::uint8_t> line_;
  std::vector<std::uint32_t> counts_;  // Used where several blocks may share a sample.
};

// The sample for a square that is not empty, and of which `share` (up to 1) is occupied.
std::uint8_t shade(double share);

}  // namespace life
