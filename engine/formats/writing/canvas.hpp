// Turns patterns into indexed pixels, for PNG and GIF, and decides the look that SVG shares.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/write.hpp"
#include "pattern/raster.hpp"

namespace life::formats {

struct Canvas {
  Viewport viewport;
  int scale = 1;  // Pixels along a sample's side.
  // At shift 0, by state. Further out, shades from the dead colour to the live one.
  std::vector<Color> palette = {};
  std::optional<std::uint8_t> grid_line = {};  // Its place in the palette.
  bool is_hexagonal = false;  // Then each row lies half a cell left of the row above.

  [[nodiscard]] int width() const;  // In pixels.
  [[nodiscard]] int height() const;
  [[nodiscard]] int indent_of(int row) const;

  // Places in the palette, one for each sample or for each pixel.
  [[nodiscard]] Raster samples_of(const Pattern& pattern) const;
  [[nodiscard]] std::string pixels_of(const Pattern& pattern) const;
};

// `pictures` is how many will be drawn, which counts against the limit on pixels.
Result<Canvas> make_canvas(const Document& document, const Rect& area,
                           const PictureOptions& options, int pictures = 1);

// With a cell of margin, where the area is the pattern's own bounds.
Rect framed(const Rect& area, const Document& document, const WriteOptions& options);

}  // namespace life::formats
