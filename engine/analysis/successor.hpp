// One generation of a small shape, with none of an engine's cost of setting out.
#pragma once

#include <cstdint>

#include "analysis/shape.hpp"
#include "rules/rule.hpp"

namespace life::analysis {

// Alone on the plane, under a rule of two states.
Shape successor(const Shape& shape, const Rule& rule, bool odd_generation);
std::int64_t successor_cost(const Shape& shape, const Rule& rule);  // In Budget units.

}  // namespace life::analysis
