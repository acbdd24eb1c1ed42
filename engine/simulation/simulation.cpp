#include "simulation/simulation.hpp"

#include <algorithm>
#include <new>
#include <span>
#include <utility>

#include "base/limits.hpp"
#include "pattern/edit.hpp"
#include "pattern/runs.hpp"
#include "simulation/outbox.hpp"
#include "simulation/travel.hpp"

namespace life {
namespace {

std::size_t history_share(std::size_t bytes) { return bytes / 4; }

EngineOptions engine_share(EngineOptions options) {
  options.memory_bytes -= history_share(options.memory_bytes);
  return options;
}

Result<Answer> cells_in(const Pattern& board, const Rect& area) {
  const Pattern part = cropped(board, area);
  const Point origin = part.bounds().value_or(area).corner();
  if (part.population() > limits::listed_cells || !within_reach(part, origin)) {
    return over_limit("too many cells to list: at most " + std::to_string(limits::listed_cells) +
                      ", within 2^61 of each other");
  }
  std::vector<PlacedState> cells;
  for_each_run(part, origin, [&](const Run& run) {
    for (std::int64_t i = 0; i < run.length; ++i) {
      cells.push_back({origin + Point::of({run.start.x + i, run.start.y}), run.state});
    }
  });
  return Answer{std::move(cells)};
}

bool only_resizes(std::span<const Edit> edits) {
  return std::ranges::all_of(
      edits, [](const Edit& edit) { return std::holds_alternative<command::SetWorld>(edit); });
}

}  // namespace

class Simulation::Parts {
 public:
  explicit Parts(const EngineOptions& options)
      : history_(history_share(options.memory_bytes)),
        stage_(engine_share(options), history_.timeline().origin) {}

  void send(const Request& request) {
    const EngineKind pinned = stage_.pinned();
    Reply reply;
    try {
      outbox_.make_room();
      reply =
          std::visit([&](const auto& command) { return on(command, request); }, request.command);
      if (!std::holds_alternative<command::PinEngine>(request.command)) tell_if_unpinned(pinned);
    } catch (const std::bad_alloc&) {
      if (!reply) reply = out_of_memory();
    }
    if (reply) outbox_.finish(request.ticket, std::move(*reply));
    trim_history();
  }

  [[nodiscard]] bool busy() const { return travel_.has_value(); }

  void work(Budget budget) {
    budget.units = std::max<std::int64_t>(budget.units, 1);
    if (travel_) work_on_travel(budget);
  }

  std::vector<Event> take_events() { return outbox_.take(); }

  Status status() {
    try {
      status_ = fresh_status();
    } catch (const std::bad_alloc&) {
      history_.checkpoints().clear();  // The last status stands until there is room to count.
    }
    return status_;
  }

  Stage& stage() { return stage_; }

 private:
  using Reply = std::optional<Result<Answer>>;  // Empty if a job has taken the request on.

  Failure out_of_memory() {
    history_.checkpoints().clear();
    return Outbox::out_of_memory();
  }

  void trim_history() {
    history_.trim(travel_ && travel_->goes_back() ? travel_->destination() : stage_.generation());
  }

  Status fresh_status() {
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
        .engine = stats.kind,
        .pinned = stage_.pinned(),
        .engine_bytes = stats.memory_bytes,
        .history_bytes = history_.bytes(),
        .history_budget = history_.budget(),
        .revision = stage_.revision(),
        .edits = edits_,
    };
  }

  void tell_if_unpinned(EngineKind before) {
    if (stage_.pinned() == before) return;
    outbox_.notice("The pinned engine cannot run this board, so the choice is automatic again.");
  }

  void work_on_travel(Budget& budget) {
    const EngineKind pinned = stage_.pinned();
    const bool goes_back = travel_->goes_back();
    Result<bool> arrived;
    try {
      arrived = travel_->work(budget, stage_, history_, pace_);
      tell_if_unpinned(pinned);
    } catch (const std::bad_alloc&) {
      arrived =
          stage_.generation() == travel_->destination() ? Result<bool>{true} : out_of_memory();
    }
    if (!arrived) {
      end_travel(Failure{std::move(arrived.error())});
    } else if (*arrived) {
      edits_ += goes_back ? 1 : 0;
      end_travel(Answer{});
    }
    trim_history();
  }

  void end_travel(Result<Answer> answer) {
    if (!travel_) return;
    travel_.reset();
    outbox_.finish(travel_ticket_, std::move(answer));
  }

  void show(Dated board) {
    stage_.show(history_.timeline().era_at(board.generation), board);
    ++edits_;
  }

  // Makes `timeline`, at its end, the present. Nothing fails once the undo step is prepared.
  void commit(Timeline timeline, std::uint64_t gesture, bool is_undo_step) {
    if (const Moment* start = history_.gesture_start(gesture, false)) {
      history_.carry_on(*start);
    } else if (is_undo_step) {
      Moment before = history_.prepare(stage_.board());
      before.gesture = gesture;
      history_.record(std::move(before));
    }
    const Document& board = timeline.eras.back()->start();
    history_.set_timeline(std::move(timeline));
    show({board.pattern, board.generation});
    pace_.restart();
  }

  Result<Answer> edit(std::span<const Edit> edits, std::uint64_t gesture) {
    const Document before = stage_.document();
    Result<Edited> next = Edited{before};
    // Cells that a size slider cuts off come back if the same drag makes room for them again.
    const Moment* start = history_.gesture_start(gesture, false);
    if (start != nullptr && start->generation == before.generation && only_resizes(edits) &&
        start->timeline.era_at(start->generation)->start().rule == before.rule) {
      next->board.pattern = start->cells->pattern();
    }
    for (const Edit& one : edits) {
      next = edited(std::move(*next), one);
      if (!next) return Failure{next.error()};
    }
    const Document& after = next->board;
    if (Result<void> ready = stage_.prepare(after.rule, after.world); !ready) {
      return Failure{ready.error()};
    }
    outbox_.make_room(next->notices.size());
    if (next->starts_timeline) {
      commit(Timeline::starting_with(history_.make_era(after)), gesture, stage_.revision() != 0);
      end_travel(cancelled());
    } else if (after.rule != before.rule || after.world != before.world ||
               after.pattern != before.pattern) {
      commit(history_.timeline().continued_by(history_.make_era(after)), gesture, true);
      if (travel_ && travel_->goes_back()) end_travel(cancelled());
    }
    for (std::string& notice : next->notices) outbox_.notice(std::move(notice));
    return next->area ? Answer{*next->area} : Answer{};
  }

  // Travel sets out afresh after anything that may touch the engine, even if that then fails.
  void disturb_travel() {
    if (travel_) travel_->start_over();
  }

  Reply on(const Edit& one, const Request& request) {
    disturb_travel();
    return edit({&one, 1}, request.gesture);
  }

  Reply on(const command::Edits& batch, const Request& request) {
    disturb_travel();
    return edit(batch.edits, request.gesture);
  }

  Reply on(const command::Step& step, const Request& request) {
    return on(command::GoTo{stage_.generation() + step.generations}, request);
  }

  Reply on(const command::GoTo& go, const Request& request) {
    if (go.generation < history_.timeline().start()) {
      return bad_input("the timeline starts at generation " +
                       history_.timeline().start().to_string());
    }
    if (go.generation.bit_width() > limits::tree_level - 8) {
      return over_limit("that generation is too far away");
    }
    Travel travel{stage_.generation(), go.generation, request.gesture};
    end_travel(cancelled());
    travel_ = std::move(travel);
    travel_ticket_ = request.ticket;
    return std::nullopt;
  }

  Reply on(const command::Reset& /*reset*/, const Request& /*request*/) {
    const EraPtr origin = history_.timeline().origin;
    if (history_.timeline().end != origin->start().generation) {
      commit(Timeline::starting_with(origin), 0, true);
    }
    end_travel(cancelled());
    return Answer{};
  }

  Reply on(const command::Undo& /*undo*/, const Request& /*request*/) {
    if (history_.can_undo()) show(history_.undo(history_.prepare(stage_.board())));
    end_travel(cancelled());
    return Answer{};
  }

  Reply on(const command::Redo& /*redo*/, const Request& /*request*/) {
    if (history_.can_redo()) show(history_.redo(history_.prepare(stage_.board())));
    end_travel(cancelled());
    return Answer{};
  }

  Reply on(const command::Cancel& cancel, const Request& /*request*/) {
    if (cancel.jobs == command::Jobs::all || cancel.jobs == command::Jobs::travel) {
      end_travel(cancelled());
    }
    return Answer{};
  }

  Reply on(const command::PinEngine& pin, const Request& /*request*/) {
    disturb_travel();
    return stage_.configure(pin.kind, stage_.options().memory_bytes).map([] { return Answer{}; });
  }

  Reply on(const command::SetMemory& memory, const Request& /*request*/) {
    disturb_travel();
    const std::size_t for_history = history_share(memory.bytes);
    return stage_.configure(stage_.pinned(), memory.bytes - for_history).map([&] {
      history_.set_budget(for_history);
      return Answer{};
    });
  }

  Reply on(const command::GetCells& get, const Request& /*request*/) {
    return cells_in(stage_.board().pattern, get.area);
  }

  Reply on(const command::Snapshot& snapshot, const Request& /*request*/) {
    if (!snapshot.area) return Answer{stage_.document()};
    const Document& start = stage_.era()->start();
    return Answer{Document{cropped(stage_.board().pattern, *snapshot.area), start.rule}};
  }

  Reply on(const command::Cut& cut, const Request& request) {
    Reply copy = on(command::Snapshot{cut.area}, request);
    Reply cleared = on(Edit{command::Fill{cut.area, 0}}, request);
    return cleared && *cleared ? std::move(copy) : std::move(cleared);
  }

  History history_;  // First, as the others hold entries on its ledger.
  Stage stage_;
  Outbox outbox_;
  CheckpointPace pace_;
  std::optional<Travel> travel_;
  Ticket travel_ticket_ = 0;
  std::uint64_t edits_ = 0;
  Status status_;
};

Simulation::Simulation(const EngineOptions& options) : parts_(std::make_unique<Parts>(options)) {}
Simulation::~Simulation() = default;

void Simulation::send(const Request& request) { parts_->send(request); }
bool Simulation::busy() const { return parts_->busy(); }
void Simulation::work(Budget budget) { parts_->work(budget); }
std::vector<Event> Simulation::take_events() { return parts_->take_events(); }
Status Simulation::status() { return parts_->status(); }

void Simulation::draw(const Viewport& viewport, Raster& raster) {
  try {
    parts_->stage().draw(viewport, raster);
  } catch (const std::bad_alloc&) {
    raster = {};
  }
}

Result<Pattern> Simulation::pattern() {
  try {
    return parts_->stage().board().pattern;
  } catch (const std::bad_alloc&) {
    return Outbox::out_of_memory();
  }
}

}  // namespace life
