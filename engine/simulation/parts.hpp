// What a Simulation is made of. requests.cpp answers requests; simulation.cpp does the long work.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "simulation/analyst.hpp"
#include "simulation/editor.hpp"
#include "simulation/simulation.hpp"
#include "simulation/travel.hpp"
#include "simulation/watcher.hpp"

namespace life {

class Simulation::Parts {
  friend class Simulation;

 public:
  explicit Parts(const EngineOptions& options);

 private:
  using Reply = std::optional<Result<Answer>>;  // Empty if a job has taken the request on.

  // The memory budget is shared out in tenths.
  static std::size_t engine_share(std::size_t bytes) { return bytes / 10 * 7; }
  static std::size_t history_share(std::size_t bytes) { return bytes / 10 * 2; }
  static std::size_t analysis_share(std::size_t bytes) { return bytes / 10; }

  Reply answer(const Request& request);
  Reply on(const Edit& edit, const Request& request);
  Reply on(const command::Edits& batch, const Request& request);
  Reply on(const command::Step& step, const Request& request);
  Reply on(const command::GoTo& go, const Request& request);
  Reply on(const command::Reset& reset, const Request& request);
  Reply on(const command::Undo& undo, const Request& request);
  Reply on(const command::Redo& redo, const Request& request);
  Reply on(const command::Cancel& cancel, const Request& request);
  Reply on(const command::PinEngine& pin, const Request& request);
  Reply on(const command::SetMemory& memory, const Request& request);
  Reply on(const command::GetCells& get, const Request& request);
  Reply on(const command::Snapshot& snapshot, const Request& request);
  Reply on(const command::Cut& cut, const Request& request);
  Reply on(const command::Identify& identify, const Request& request);
  Reply on(const command::TakeCensus& census, const Request& request);
  Reply on(const command::SearchSoups& search, const Request& request);
  Reply on(const command::GetSoupTally& get, const Request& request);
  Reply on(const command::GetPopulations& get, const Request& request);
  Reply on(const command::NameObject& name, const Request& request);
  Result<Answer> edit(std::span<const Edit> edits, std::uint64_t gesture);
  Document part_of_board(const std::optional<Rect>& area);
  void disturb_travel();

  void work_on_travel(Budget& budget);
  void end_travel(Result<Answer> answer);
  void watch(Budget& budget, bool is_idle);
  void tell_if_unpinned(EngineKind before);
  void trim_history();
  Failure out_of_memory();
  Status fresh_status();
  [[nodiscard]] bool is_settled() const;

  sim::History history_;  // First, as the others hold entries on its ledger.
  sim::Stage stage_;
  sim::Editor editor_{stage_, history_};
  sim::Outbox outbox_;
  sim::Analyst analyst_{outbox_};
  analysis::AnalysisOptions analysis_options_;

  std::optional<sim::Travel> travel_;
  Ticket travel_ticket_ = 0;
  sim::CheckpointPace pace_;
  std::uint64_t rewinds_ = 0;

  sim::Watcher watcher_;
  std::uint64_t announced_era_ = 0;  // The one whose settling was last announced.
  Status status_;
};

}  // namespace life
