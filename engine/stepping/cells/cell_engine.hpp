// The engine for rules that do not run on bit planes: tiles of a byte per cell, stepped by the
// rule's own `advance`. It runs every world, and skips what is still or has period 2.
#pragma once

#include <memory>

#include "stepping/engine.hpp"

namespace life {

// Empty space must stay empty under the rule, and its range must be 1 on a twisted surface.
std::unique_ptr<Engine> make_cell_engine(const Rule& rule, const World& world,
                                         const EngineOptions& options = {});

}  // namespace life
