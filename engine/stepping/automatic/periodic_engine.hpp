// The `auto` engine of a finite grid. Every such board repeats in the end, and once this engine
// has seen it do so, it skips whole periods.
//
// During a long step it fingerprints the board at irregular intervals, so that two samples fall on
// the same phase of a period p after about the square root of p samples. A match is only a guess:
// the board must then come back to the very same cells in the same number of generations.
#pragma once

#include <memory>

#include "stepping/engine.hpp"

namespace life::automatic {

std::unique_ptr<Engine> make_periodic_engine(std::unique_ptr<Engine> stepper, const World& world);

}  // namespace life::automatic
