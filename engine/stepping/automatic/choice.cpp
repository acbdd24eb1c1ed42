#include "stepping/automatic/choice.hpp"

#include <algorithm>
#include <cmath>

#include "stepping/automatic/repetition.hpp"

namespace life::automatic {
namespace {

constexpr double shortest_window = 250;
constexpr double longest_window = 100'000;
constexpr double first_step = 16;  // No engine keeps more generations unfinished at its start.

constexpr int quickly_tiled = 10'000;  // Cells.
constexpr double repeats_in_chaos = 0.04;

constexpr double margin = 1.25;  // How much faster the other engine must be.

constexpr double shortest_race = 500;
constexpr double longest_first_race = 500'000;
constexpr double longest_first_wait = 2000;
constexpr double trust_in_forecast = 30;  // Times the work that it rests on.
constexpr double rest_between_races = 12;
constexpr double calming = 3;
constexpr double overtime = 4;
constexpr double hopeless = 3;
constexpr double close = 2;  // A racer that is this many times slower may yet win.

constexpr double hashlife_grace = 300'000;  // Its cache needs time to pay.
constexpr double least_tile_pace = 0.1;

// Of the time that is at stake. HashLife wins on most of what people build, but on a soup only
// long after it has cooled.
double race_share_of(const Experience& experience) {
  return experience.began_as_soup ? 1.0 / 40 : 1.0 / 6;
}

// As the tile engine's cost.
double rest_after(const Defeat& race, double allowance, double race_share, bool is_aim_far) {
  const double rest = rest_between_races * std::min(race.allowance, allowance) *
                      std::clamp(race.deficit / close, 1., 4.);
  // Tiles will hardly get there, so HashLife tries again whenever their time has doubled.
  if (is_aim_far) return std::min(rest, std::max(race.end, race.cost));
  // A race that was cut short says little of the board to come, and is soon paid for.
  return std::min(rest, std::max(3 * race.end, race.cost / race_share));
}

}  // namespace

void Pace::record(double cost, double generations) {
  total_cost_ += cost;
  window_cost_ += cost;
  total_generations_ += generations;
  window_generations_ += generations;
  const double window = std::clamp(total_cost_ / 6, shortest_window, longest_window);
  const bool has_leapt = is_known() && window_generations_ > total_generations_ * 0.75;
  if (generations == 0 || (window_cost_ < window && !has_leapt)) return;
  earlier_ = latest_;
  latest_ = window_cost_ / window_generations_;
  window_cost_ = window_generations_ = 0;
}

double Pace::recent() const {
  return std::max(latest_, window_cost_ / (window_generations_ + total_generations_ + first_step));
}

EngineKind first_choice(const Pattern& pattern) {
  const bool is_hashed = pattern.population() > quickly_tiled && is_mostly_shared(pattern);
  return is_hashed ? EngineKind::hashlife : EngineKind::tiles;
}

Experience first_impression(const Pattern& pattern) {
  const double population = pattern.population().to_double();
  return {
      .population = population,
      .began_as_soup = population > quickly_tiled && repeated_share(pattern) < repeats_in_chaos};
}

double race_allowance(const Pace& tiles, double remaining_generations,
                      const Experience& experience) {
  const double race_share = race_share_of(experience);
  const double ahead = tiles.recent() * remaining_generations;
  const double trusted = std::min(trust_in_forecast * tiles.total_cost(), longest_first_race);
  const double allowance = std::min(race_share * (experience.tile_cost_of_earlier_steps + ahead),
                                    (race_share * tiles.total_cost()) + trusted);
  if (allowance < shortest_race) return 0;
  if (tiles.is_known() && tiles.recent() > margin * experience.hashlife_pace) return allowance;
  const Defeat& last = experience.last_race;
  const bool is_aim_far = race_share * ahead > std::max(longest_first_race, tiles.total_cost());
  const double wait =
      std::max(std::min(race_share * ahead, longest_first_wait),
               rest_after(last, std::max(allowance, race_share * tiles.total_cost()), race_share,
                          is_aim_far));
  // A race need not wait its turn if it can afford far more, or if the board has calmed down.
  const bool is_due = tiles.total_cost() - last.end >= wait ||
                      (last.allowance > 0 && allowance > overtime * last.allowance) ||
                      calming * tiles.recent() < last.tile_pace;
  return is_due ? allowance : 0;
}

// A machine's parts can be as varied as a hot soup's, but its population holds steady.
double allowance_for(const Pattern& board, double allowance, const Experience& experience) {
  constexpr double chance_in_chaos = 1.0 / 16;
  const double population = board.population().to_double();
  const bool is_steady = std::abs(population - experience.population) < population / 8;
  const bool is_chaotic =
      population > quickly_tiled && repeated_share(board) < (is_steady ? repeats_in_chaos : 0.2);
  return is_chaotic ? chance_in_chaos * allowance : allowance;
}

Verdict judge_race(const Pace& tiles, const Pace& hashlife, double lead, double allowance) {
  const bool is_faster = hashlife.is_known() && margin * hashlife.recent() < tiles.recent();
  const bool has_paid_off = lead * tiles.recent() > hashlife.total_cost();
  if (has_paid_off || (is_faster && lead >= 0)) return Verdict::won;
  const bool is_close = hashlife.recent() < close * tiles.recent();
  double limit = allowance;
  if (is_faster || (is_close && (lead >= 0 || hashlife.is_improving()))) limit *= overtime;
  if (hashlife.has_levelled() && hashlife.recent() > hopeless * tiles.recent()) limit /= 2;
  return hashlife.total_cost() < limit ? Verdict::undecided : Verdict::lost;
}

bool is_review_due(const Pace& hashlife) {
  return hashlife.total_cost() >= hashlife_grace && !hashlife.is_improving();
}

bool tiles_look_faster(const Pace& hashlife, double population, const Experience& experience) {
  const double predicted = least_tile_pace + (population * experience.tile_cost_per_cell);
  return margin * margin * predicted < hashlife.recent();
}

}  // namespace life::automatic
