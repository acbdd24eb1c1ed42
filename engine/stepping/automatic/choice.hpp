// When `auto` changes engines, as pure functions of what it has measured. Costs are Budget units.
//
// The tile engine's pace follows the population, so it can be predicted. HashLife's follows how
// much the pattern repeats itself, which only a trial can show. So tiles give way to HashLife
// when they lose a race, and HashLife gives way to tiles on a prediction.
#pragma once

#include <cstdint>
#include <limits>

#include "pattern/pattern.hpp"
#include "stepping/engine.hpp"

namespace life::automatic {

// What one engine's generations have cost lately, measured over windows that grow with the run.
class Pace {
 public:
  void record(double cost, double generations);

  [[nodiscard]] double total_cost() const { return total_cost_; }
  [[nodiscard]] bool is_known() const { return latest_ != unknown; }
  // The cost of a generation. While none finishes, it is a lower bound that rises.
  [[nodiscard]] double recent() const;
  [[nodiscard]] bool is_improving() const { return recent() < 0.75 * earlier_; }
  [[nodiscard]] bool has_levelled() const { return earlier_ != unknown && !is_improving(); }

 private:
  static constexpr double unknown = -1;

  double total_cost_ = 0;
  double total_generations_ = 0;
  double window_cost_ = 0;
  double window_generations_ = 0;
  double latest_ = unknown;
  double earlier_ = unknown;
};

// Of a race that HashLife lost.
struct Defeat {
  double allowance = 0;
  double cost = 0;
  double end = 0;      // As the tile engine's total cost.
  double deficit = 1;  // How many times slower it was.
  double tile_pace = 0;
};

// What earlier turns of the engines have shown about this board.
struct Experience {
  double tile_cost_per_cell = 1e-4;                                // For one generation.
  double hashlife_pace = std::numeric_limits<double>::infinity();  // When it last gave way.
  double tile_cost_of_earlier_steps = 0;  // It stands for the steps that are likely to follow.
  double population = 0;                  // When the board was last looked at.
  bool began_as_soup = false;
  Defeat last_race = {};
};

// For a board that nothing is known about yet.
EngineKind first_choice(const Pattern& pattern);
Experience first_impression(const Pattern& pattern);

// While tiles run: how much a race by HashLife may cost now, or 0 if none is due.
double race_allowance(const Pace& tiles, double remaining_generations,
                      const Experience& experience);

// How much of that this board is worth.
double allowance_for(const Pattern& board, double allowance, const Experience& experience);

enum class Verdict : std::uint8_t { undecided, won, lost };  // For HashLife.

// `lead` is how many generations HashLife is ahead.
Verdict judge_race(const Pace& tiles, const Pace& hashlife, double lead, double allowance);

// While HashLife runs.
bool is_review_due(const Pace& hashlife);
bool tiles_look_faster(const Pace& hashlife, double population, const Experience& experience);

}  // namespace life::automatic
