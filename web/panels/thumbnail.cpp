#include "panels/thumbnail.hpp"

#include <algorithm>
#include <cmath>

namespace life::page {

Raster thumbnail_of(const Pattern& pattern) {
  constexpr int most_samples = 44;
  Raster raster;
  const std::optional<Rect> bounds = pattern.bounds();
  if (!bounds) return raster;
  Viewport viewport{bounds->corner()};
  while ((std::max(bounds->width, bounds->height) >> viewport.shift) >= most_samples)
    ++viewport.shift;
  viewport.width =
      static_cast<int>(((bounds->width - 1) >> viewport.shift).clamped(0, most_samples)) + 1;
  viewport.height =
      static_cast<int>(((bounds->height - 1) >> viewport.shift).clamped(0, most_samples)) + 1;
  draw(pattern, viewport, raster);
  return raster;
}

void paint_thumbnail(const Ui& ui, const Box& box, const Raster& thumbnail) {
  constexpr double largest_cell = 6;
  const Pen& pen = ui.pen();
  pen.fill(box, ui.theme().control, 6);
  const double ratio = ui.model().screen.pixel_ratio;
  const double room = (box.width - 4) / std::max({thumbnail.width, thumbnail.height, 1});
  const double cell = std::max(1.0, std::floor(std::min(room, largest_cell) * ratio)) / ratio;
  const Spot corner{box.centre().x - (cell * thumbnail.width / 2),
                    box.centre().y - (cell * thumbnail.height / 2)};
  auto sample = thumbnail.samples.begin();
  for (int y = 0; y < thumbnail.height; ++y) {
    for (int x = 0; x < thumbnail.width; ++x) {
      if (*sample++ != 0)
        pen.fill({corner.x + (x * cell), corner.y + (y * cell), cell, cell}, ui.theme().alive);
    }
  }
}

}  // namespace life::page
