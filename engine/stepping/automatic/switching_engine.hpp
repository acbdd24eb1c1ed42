// The `auto` engine of the infinite plane. It holds the board in the tile engine or in HashLife,
// changes between them by the rules of choice.hpp, and tries the other when one cannot go on.
// The choice changes speed, never results.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include "stepping/engine.hpp"

namespace life::automatic {

// Makes an empty engine of either kind, with a memory budget.
using EngineFactory = std::function<std::unique_ptr<Engine>(EngineKind, std::size_t memory_bytes)>;

std::unique_ptr<Engine> make_switching_engine(EngineFactory make, std::size_t memory_bytes);

}  // namespace life::automatic
