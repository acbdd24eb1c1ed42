// Recognises guns and puffers: patterns with a part that recurs, in place or moving, while what it
// leaves behind only gets longer.
#pragma once

#include <cstdint>
#include <optional>

#include "analysis/identify.hpp"

namespace life::analysis {

// Tests the lab's board, whose population gains the same in every `period` generations.
// It takes the lab's engine.
Task<std::optional<Identity>> identify_growth(Lab& lab, std::int64_t period);

}  // namespace life::analysis
