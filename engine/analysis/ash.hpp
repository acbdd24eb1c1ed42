// Proving, cell for cell, that a board has settled. Populations only say when to try.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analysis/settling.hpp"
#include "analysis/ships.hpp"

namespace life::analysis {

// A settled board: a part that comes back, and ships that never meet anything again.
// Ships are told apart only on the infinite plane, and under two-state rules.
struct Ash {
  Dated rest;
  std::int64_t period = 0;  // A multiple of the rest's, and of every ship's.
  Ships ships = {};
  Point origin = {};                   // Of the ships' places.
  std::optional<Box> rest_reach = {};  // Holds the rest in every phase, if there are ships.
};

// Whether the lab's board has settled now, with a period that fits twice in `horizon`. A thorough
// probe also knows ships whose parts lie far apart. The lab's board moves on.
Task<std::optional<Ash>> probe(Lab& lab, std::int64_t horizon, bool thorough);

// Runs the lab's board until it has settled. Gives up when the effort is spent, after
// `most_generations`, or past `most_cells`.
Task<std::optional<Ash>> run_until_settled(Lab& lab, std::int64_t most_generations,
                                           BigInt most_cells);

// The population past which a board is taken to grow for ever.
BigInt runaway_population(const Pattern& start);
// "is still growing at generation 5000, with 1234567 cells", of the lab's board.
std::string unsettled_reason(Lab& lab, const Dated& start);

// Finds the exact generation, given earlier boards of the same run in order, the first included.
// Nothing, if the effort runs out.
Task<std::optional<Settling>> date(Lab& lab, const Ash& ash, const std::vector<Dated>& known);

}  // namespace life::analysis
