// What drawing produces: one byte for each sample of a window onto the board.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "pattern/pattern.hpp"

namespace life {

struct Viewport {
  Point corner;   // The top-left cell of the first sample.
  int shift = 0;  // A sample covers 2^shift cells each way.
  int width = 0;  // In samples.
  int height = 0;

  bool operator==(const Viewport&) const = default;
};

// At shift 0 a sample is a state. Further out it is the share of cells not in state 0, from 1 to
// 255, or 0 if there are none; and cells may be counted in a sample next to their own.
struct Raster {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> samples;  // Row by row.
};

// The work follows the number of samples, whatever the size of the pattern.
void draw(const Pattern& pattern, const Viewport& viewport, Raster& raster);

}  // namespace life
