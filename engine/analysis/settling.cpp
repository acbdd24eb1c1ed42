#include "analysis/settling.hpp"

namespace life::analysis {
namespace {

std::string escaping(const std::vector<ShipCount>& ships) {
  std::int64_t count = 0;
  for (const ShipCount& kind : ships) count += kind.count;
  const bool has_name = ships.size() == 1 && !ships[0].name.empty();
  return std::to_string(count) + " escaping " + (has_name ? ships[0].name : "spaceship") +
         (count == 1 ? "" : "s");
}

}  // namespace

std::string describe(const Settling& settling) {
  if (settling.died) return "died at " + settling.at.to_string();
  const std::string text = "settled at " + settling.at.to_string() + ": ";
  if (settling.period == 0) return text + escaping(settling.ships);
  return text + (settling.period == 1 ? "still" : "period " + std::to_string(settling.period)) +
         (settling.ships.empty() ? "" : ", with " + escaping(settling.ships));
}

}  // namespace life::analysis
