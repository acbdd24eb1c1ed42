// The tile engine: one bit per cell and plane, advanced by SIMD. It runs every rule that has
// bits(), in every world. A small or busy finite grid is kept flat, and all else in sparse tiles.
#pragma once

#include <memory>

#include "stepping/engine.hpp"

namespace life {

std::unique_ptr<Engine> make_tile_engine(const Rule& rule, const World& world,
                                         const EngineOptions& options);

}  // namespace life
