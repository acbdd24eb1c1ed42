// Small pictures of patterns, for lists.
#pragma once

#include "panels/ui.hpp"

namespace life::page {

// The whole pattern, in few enough samples for `paint_thumbnail`.
Raster thumbnail_of(const Pattern& pattern);
void paint_thumbnail(const Ui& ui, const Box& box, const Raster& thumbnail);

}  // namespace life::page
