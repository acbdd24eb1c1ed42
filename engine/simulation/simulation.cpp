#include "simulation/simulation.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "simulation/parts.hpp"

namespace life {
namespace {

EngineOptions with_memory(EngineOptions options, std::size_t bytes) {
  options.memory_bytes = bytes;
  return options;
}

}  // namespace

Simulation::Parts::Parts(const EngineOptions& options)
    : history_(history_share(options.memory_bytes)),
      stage_(with_memory(options, engine_share(options.memory_bytes)), history_.timeline().origin),
      analysis_options_{.engine_options =
                            with_memory(options, analysis_share(options.memory_bytes))} {}

// Frees what can be made again, so that the next request has a better chance.
Failure Simulation::Parts::out_of_memory() {
  history_.checkpoints().clear();
  watcher_.forget();
  return sim::Outbox::out_of_memory();
}

void Simulation::Parts::trim_history() {
  history_.trim(travel_ && travel_->goes_back() ? travel_->destination() : stage_.generation());
}

void Simulation::Parts::tell_if_unpinned(EngineKind before) {
  if (stage_.pinned() == before) return;
  outbox_.notice("The pinned engine cannot run this board, so the choice is automatic again.");
}

bool Simulation::Parts::is_settled() const {
  const std::optional<analysis::Settling>& settling = stage_.era()->settling;
  return settling && settling->at <= stage_.generation();
}

Status Simulation::Parts::fresh_status() {
  const Stats stats = stage_.stats();
  return {
      .generation = stage_.generation(),
      .population = stage_.population(),
      .rule = stage_.era()->start().rule,
      .world = stage_.era()->start().world,
      .timeline_start = history_.timeline().start(),
      .timeline_end = history_.timeline().end,
      .can_undo = history_.can_undo(),
      .can_redo = history_.can_redo(),
      .destination = travel_ ? std::optional{travel_->destination()} : std::nullopt,
      .progress = travel_ ? travel_->progress() : 0,
      .settled = is_settled() ? stage_.era()->settling : std::nullopt,
      .analysis_progress = analyst_.progress(),
      .is_searching = analyst_.is_searching(),
      .soups_searched = analyst_.soups(),
      .engine = stats.kind,
      .pinned = stage_.pinned(),
      .engine_bytes = stats.memory_bytes,
      .history_bytes = history_.bytes(),
      .history_budget = history_.budget(),
      .revision = stage_.revision(),
      .edits = editor_.changes() + rewinds_,
      .era = stage_.era()->serial(),
  };
}

void Simulation::Parts::work_on_travel(Budget& budget) {
  if (!travel_) return;
  sim::Travel& travel = *travel_;
  const EngineKind pinned = stage_.pinned();
  const std::int64_t units = budget.units;
  if (!is_settled()) announced_era_ = 0;
  Result<bool> arrived;
  try {
    arrived = travel.work(budget, stage_, history_, pace_);
    tell_if_unpinned(pinned);
  } catch (const std::bad_alloc&) {
    arrived = stage_.generation() == travel.destination() ? Result<bool>{true} : out_of_memory();
  }
  if (!travel.goes_back()) watcher_.board_ran(units - budget.units);
  if (!arrived) {
    end_travel(Failure{std::move(arrived.error())});
  } else if (*arrived) {
    if (travel.goes_back()) {
      ++rewinds_;
    } else {
      watcher_.travel_ended(travel.is_leap());
    }
    end_travel(Answer{});
  }
  trim_history();
}

void Simulation::Parts::end_travel(Result<Answer> answer) {
  if (!travel_) return;
  travel_.reset();
  outbox_.finish(travel_ticket_, std::move(answer));
}

void Simulation::Parts::watch(Budget& budget, bool is_idle) {
  if (!watcher_.has_work(is_idle)) return;
  try {
    watcher_.work(budget, is_idle, stage_, history_, analysis_options_);
    const sim::Era& era = *stage_.era();
    if (!era.settling || !is_settled() || announced_era_ == era.serial()) return;
    outbox_.make_room(1);
    outbox_.add(event::Settled{*era.settling, era.settling->at == era.start().generation});
    announced_era_ = era.serial();
  } catch (const std::bad_alloc&) {
    watcher_.forget();
  }
}

Simulation::Simulation(const EngineOptions& options) : parts_(std::make_unique<Parts>(options)) {}
Simulation::~Simulation() = default;

void Simulation::send(const Request& request) {
  Parts& parts = *parts_;
  const EngineKind pinned = parts.stage_.pinned();
  Parts::Reply reply;
  try {
    parts.outbox_.make_room();
    reply = parts.answer(request);
    if (reply && !std::holds_alternative<command::PinEngine>(request.command))
      parts.tell_if_unpinned(pinned);
  } catch (const std::bad_alloc&) {
    if (!reply) reply = parts.out_of_memory();
  }
  if (reply) parts.outbox_.finish(request.ticket, std::move(*reply));
  parts.trim_history();
}

bool Simulation::busy() const {
  return parts_->travel_ || parts_->analyst_.busy() || parts_->watcher_.has_work(true);
}

void Simulation::work(Budget budget) {
  Parts& parts = *parts_;
  const bool is_idle = !parts.travel_;
  const int jobs = parts.analyst_.busy() && (!is_idle || parts.watcher_.has_work(true)) ? 2 : 1;
  budget.units = std::max<std::int64_t>(budget.units / jobs, 1);
  parts.analyst_.work(budget);
  Budget for_watching = budget;
  parts.work_on_travel(budget);
  parts.watch(for_watching, is_idle);
}

std::vector<Event> Simulation::take_events() { return parts_->outbox_.take(); }

Status Simulation::status() {
  try {
    parts_->status_ = parts_->fresh_status();
    return parts_->status_;
  } catch (const std::bad_alloc&) {
    parts_->status_.settled.reset();  // The last status stands until there is room to count.
    return parts_->status_;
  }
}

void Simulation::draw(const Viewport& viewport, Raster& raster) {
  try {
    parts_->stage_.draw(viewport, raster);
  } catch (const std::bad_alloc&) {
    raster = {};
  }
}

Result<Pattern> Simulation::pattern() {
  try {
    return parts_->stage_.board().pattern;
  } catch (const std::bad_alloc&) {
    return parts_->out_of_memory();
  }
}

}  // namespace life
