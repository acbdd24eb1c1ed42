// Notices that the board on show has settled, and writes that in its era. It works on a copy, and
// while the board runs it spends an eightieth of what running spends.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

#include "analysis/lab.hpp"
#include "simulation/history.hpp"
#include "simulation/stage.hpp"

namespace life::sim {

class Watcher {
 public:
  void board_ran(std::int64_t units);
  // After a leap, such as a user's "go to", the board gets one good look whatever that costs.
  void travel_ended(bool was_leap);

  // `is_idle` says that there is no travel to slow down.
  [[nodiscard]] bool has_work(bool is_idle) const;
  void work(Budget& budget, bool is_idle, Stage& stage, History& history,
            const analysis::AnalysisOptions& options);
  void forget();

 private:
  [[nodiscard]] bool population_repeats(Stage& stage);
  void look(Stage& stage, History& history, const analysis::AnalysisOptions& options,
            bool at_leisure);

  EraPtr era_;
  std::shared_ptr<analysis::Lab> lab_;
  std::optional<analysis::Job<std::optional<analysis::Settling>>> job_;
  bool has_found_ash_ = false;  // Only its date is missing.
  bool is_leisurely_ = false;
  bool gave_up_ = false;

  std::int64_t credit_ = 0;
  bool board_moved_ = false;
  bool step_ended_ = false;
  bool leapt_ = false;

  std::array<BigInt, 16> populations_;
  std::uint32_t glances_ = 0;
  std::uint32_t looks_ = 0;
};

}  // namespace life::sim
