#include "stepping/automatic/choice.hpp"

#include <algorithm>
#include <unordered_set>

namespace life::automatic {
namespace {

constexpr double shortest_window = 250;
constexpr double longest_window = 100'000;
constexpr double first_step = 16;  // No engine keeps more generations unfinished at its start.

constexpr double margin = 1.25;  // How much faster the other engine must be.

constexpr double shortest_race = 500;
constexpr double longest_first_race = 500'000;
constexpr double longest_first_wait = 8000;
constexpr double race_share = 1.0 / 48;  // Of the time that tiles have taken, or will take.
constexpr double rest_between_races = 12;
constexpr double overtime = 4;

constexpr double hashlife_grace = 300'000;  // Its cache needs time to pay.
constexpr double least_tile_pace = 0.1;

// Looks at the first nodes only, and counts how many of them it meets again.
class Sample {
 public:
  explicit Sample(const Node& root) { visit(root); }

  [[nodiscard]] bool repeats() const { return repeats_ > seen_.size() / 8; }

 private:
  static constexpr std::size_t size = 512;

  void visit(const Node& node) {
    if (!seen_.insert(&node).second) {
      ++repeats_;
    } else if (node.level > leaf_level) {
      for (const NodePtr& quarter : quarters_of(node)) {
        if (quarter && seen_.size() < size) visit(*quarter);
      }
    }
  }

  std::unordered_set<const Node*> seen_;
  std::size_t repeats_ = 0;
};

}  // namespace

void Pace::record(double cost, double generations) {
  total_cost_ += cost;
  window_cost_ += cost;
  total_generations_ += generations;
  window_generations_ += generations;
  const double window = std::clamp(total_cost_ / 6, shortest_window, longest_window);
  if (generations == 0 || window_cost_ < window) return;
  earlier_ = latest_;
  latest_ = window_cost_ / window_generations_;
  window_cost_ = window_generations_ = 0;
}

double Pace::recent() const {
  return std::max(latest_, window_cost_ / (window_generations_ + total_generations_ + first_step));
}

EngineKind first_choice(const Pattern& pattern) {
  constexpr int quickly_tiled = 10'000;
  const bool is_hashed = pattern.population() > quickly_tiled && Sample{*pattern.root()}.repeats();
  return is_hashed ? EngineKind::hashlife : EngineKind::tiles;
}

double race_allowance(const Pace& tiles, double remaining_generations,
                      const Experience& experience) {
  const double ahead =
      std::min(tiles.recent() * remaining_generations, longest_first_race / race_share);
  const double allowance = race_share * (tiles.total_cost() + ahead);
  if (allowance < shortest_race) return 0;
  if (tiles.is_known() && tiles.recent() > margin * experience.hashlife_pace) return allowance;
  const double wait = std::max(std::min(allowance, longest_first_wait),
                               rest_between_races * experience.last_race_cost);
  // A race that can afford far more than the last one need not wait its turn.
  const bool is_due =
      tiles.total_cost() - experience.last_race_end >= wait ||
      (experience.last_race_cost > 0 && allowance > overtime * experience.last_race_cost);
  return is_due ? allowance : 0;
}

Verdict judge_race(const Pace& tiles, const Pace& hashlife, bool has_caught_up, double allowance) {
  const bool is_faster = hashlife.is_known() && margin * hashlife.recent() < tiles.recent();
  if (is_faster && has_caught_up) return Verdict::won;
  const bool is_close = hashlife.is_improving() && hashlife.recent() < 2 * tiles.recent();
  const double limit = is_faster || is_close ? overtime * allowance : allowance;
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
