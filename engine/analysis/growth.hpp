// Recognises guns and puffers: patterns with a part that recurs, in place or moving, while what it
// leaves behind only gets longer.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/identify.hpp"

namespace life::analysis {

using Counts = std::vector<std::int64_t>;  // Populations, generation by generation.

// The period with which the second half of them changes, if it shows three times; else 0.
std::int64_t period_of_changes(const Counts& counts);
std::int64_t gain_in(const Counts& counts, std::int64_t period);  // In the last such period.

// Runs the lab's board on for so many generations, to see whether it is a gun or a puffer.
Task<std::optional<Identity>> look_for_growth(Lab& lab, std::size_t generations);

// Tests the lab's board, whose population gains the same in every `period` generations.
// It takes the lab's engine.
Task<std::optional<Identity>> identify_growth(Lab& lab, std::int64_t period);

}  // namespace life::analysis
