// Draws a tree straight from the store, exactly as its Pattern would be drawn.
#pragma once

#include "pattern/raster.hpp"
#include "stepping/hashlife/store.hpp"
#include "stepping/hashlife/survey.hpp"

namespace life::hashlife {

// `corner` is the top-left cell of the root, whose level must be 5 or more.
void draw(const Store& store, const Survey& survey, Tree root, const Point& corner,
          const Viewport& viewport, Raster& raster);

}  // namespace life::hashlife
