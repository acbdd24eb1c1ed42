// Writes the apgcode of a pattern that repeats.
#include "formats/apgcode.hpp"

#include "base/limits.hpp"
#include "formats/writing/writers.hpp"
#include "pattern/runs.hpp"
#include "rules/history.hpp"

namespace life::formats {
namespace {

struct Phase {
  Point corner;
  std::vector<Cell> cells;  // From the corner, in reading order.
};

Result<Phase> phase_of(const Pattern& pattern, const Rule& rule) {
  const Pattern alive = live_cells(pattern, rule);
  const Rect bounds = alive.bounds().value_or(Rect{});
  if (alive.population() > limits::apgcode_cells || bounds.width > limits::apgcode_side ||
      bounds.height > limits::apgcode_side) {
    return over_limit("an apgcode is for an object of at most " +
                      std::to_string(limits::apgcode_cells) + " cells, and " +
                      std::to_string(limits::apgcode_side) + " across");
  }
  Phase phase{bounds.corner(), {}};
  for_each_run(alive, phase.corner, [&](const Run& run) {
    for (int i = 0; i < run.length; ++i) phase.cells.push_back({run.start.x + i, run.start.y});
  });
  return phase;
}

}  // namespace

Result<Written> write_apgcode(const Document& document, const WriteOptions& options) {
  if (document.rule->states() != 2 && !has_history(document.rule)) {
    return bad_input("an apgcode needs a rule with two states");
  }
  if (!options.next) return wrong_usage("writing an apgcode needs the pattern's next generations");
  const auto first = phase_of(document.pattern, document.rule);
  if (!first) return Failure{first.error()};
  const bool flashes = document.rule->alternates();
  std::vector<std::vector<Cell>> phases{first->cells};
  for (std::size_t cells = 0;
       phases.size() <= limits::apgcode_period && cells <= limits::apgcode_total_cells;) {
    auto phase = options.next().and_then([&](const auto& p) { return phase_of(p, document.rule); });
    if (!phase) return Failure{phase.error()};
    if (phase->cells == first->cells && (!flashes || phases.size() % 2 == 0)) {
      return Written{apgcode_of(phases, phase->corner != first->corner) + "\n",
                     losses(document, Format::apgcode, {})};
    }
    cells += phase->cells.size();
    phases.push_back(std::move(phase->cells));
  }
  return bad_input(
      "only a still life, an oscillator or a spaceship has an apgcode, and this did "
      "not repeat within " +
      std::to_string(phases.size() - 1) + " generations");
}

}  // namespace life::formats
