#include "pattern/raster.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "pattern/edit.hpp"
#include "support/reference.hpp"

using namespace life;
using namespace life::reference;

TEST_CASE("a raster holds states up close and shares from afar") {
  const Cells cells = random_cells(200, 150, 1, 5, 30);
  for (int shift = 0; shift <= 6; ++shift) {
    const Cell corner{-64, -128};
    const Viewport viewport{Point::of(corner), shift, (131 >> shift) + 1, (170 >> shift) + 1};
    std::vector<int> expected(static_cast<std::size_t>(viewport.width) * viewport.height);
    for (const auto& [cell, state] : cells) {
      const Cell at{(cell.x - corner.x) >> shift, (cell.y - corner.y) >> shift};
      if (at.x < 0 || at.x >= viewport.width || at.y >= viewport.height) continue;
      expected.at((at.y * viewport.width) + at.x) += shift == 0 ? state : 255;
    }
    for (int& sample : expected) sample = (sample + (1 << (2 * shift)) - 1) >> (2 * shift);

    Raster raster;
    const Pattern lined_up{to_pattern(cells).square({-128, -128}, 8), {-128, -128}};
    draw(lined_up, viewport, raster);
    CAPTURE(shift);
    CHECK(std::ranges::equal(raster.samples, expected));
  }
}

TEST_CASE("one cell shows at any zoom and any place") {
  const BigInt far = BigInt::power_of_two(300) + 11;
  for (const int shift : {0, 1, 3, 4, 5, 9, 62, 64, 700}) {
    Raster raster;
    const BigInt left = far - (BigInt{5} << shift);
    draw(solid({far, far, 1, 1}), {{left, left}, shift, 11, 11}, raster);
    CAPTURE(shift);
    CHECK(std::ranges::count(raster.samples, 0) == 120);
    CHECK(raster.samples.at(60) != 0);
  }
}
