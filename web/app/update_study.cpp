// Settling, identification, the census, names under the pointer, and the population plot.
#include <utility>

#include "app/handlers.hpp"
#include "app/text.hpp"

namespace life::page {
namespace {

// Naming copies the board out of the engine, which a large one in play cannot afford each frame.
constexpr int largest_named_in_play = 50'000;
constexpr double seconds_before_reseeding = 1;

bool names_objects(const Model& model) {
  if (model.playback.playing && model.status.population > largest_named_in_play) return false;
  return shows(model, Panel::analysis) || model.editing.tool == Tool::inspect ||
         (model.chrome == Chrome::full && model.status.settled);
}

void name_pointed(Next& next) {
  Study& study = next.model.study;
  if (study.pointed && names_objects(next.model)) {
    send(next, Purpose::name, command::NameObject{*study.pointed});
  } else if (std::exchange(study.sighting, {})) {
    next.redraw = true;
  }
}

void forget_findings(Study& study) {
  study.identity.reset();
  study.census.reset();
  study.highlighted.clear();
}

void ask(Next& next, Command command) {
  forget_findings(next.model.study);
  ++next.model.study.asking;
  send(next, Purpose::analyse, std::move(command));
}

void stop_analysis(Next& next) {
  if (next.model.study.asking > 0)
    send(next, Purpose::change, command::Cancel{command::Jobs::analysis});
}

void reseed_if_due(Next& next) {
  Model& model = next.model;
  if (!model.status.settled || model.study.on_settling != OnSettling::reseed)
    model.study.reseed_due.reset();
  if (!model.study.reseed_due || model.now < *model.study.reseed_due || !model.playback.playing)
    return;
  model.study.reseed_due.reset();
  randomize(next);
}

void take_finding(Next& next, const Answer& answer) {
  Study& study = next.model.study;
  if (const auto* identity = std::get_if<analysis::Identity>(&answer)) {
    study.identity = *identity;
    announce(next, capitalised(describe(*identity)));
  } else if (const auto* census = std::get_if<analysis::Census>(&answer)) {
    study.census = *census;
    announce(next, capitalised(describe(census->settling)) + ". " +
                       counted(census->objects(), "object") + ".");
  }
}

void take_sighting(Next& next, const Answer& answer) {
  const auto* found = std::get_if<analysis::Sighting>(&answer);
  const auto sighting = found != nullptr ? std::optional{*found} : std::nullopt;
  next.redraw = std::exchange(next.model.study.sighting, sighting) != sighting;
}

}  // namespace

void act_on_study(Next& next, Action action) {
  const Model& model = next.model;
  if (action == Action::cancel_analysis) return stop_analysis(next);
  if (action == Action::search_soups && model.status.is_searching)
    return send(next, Purpose::change, command::Cancel{command::Jobs::search});
  on(next, Panel::analysis);  // A key may have asked, and the answer shows only there.
  switch (action) {
    case Action::identify: return ask(next, command::Identify{model.editing.selection});
    case Action::census: return ask(next, command::TakeCensus{});
    default: return start_search(next);
  }
}

void finish_study(Next& next, Purpose purpose, const Result<Answer>& answer) {
  Study& study = next.model.study;
  if (purpose == Purpose::analyse) --study.asking;
  if (!answer) {
    if (answer.error().kind != ErrorKind::cancelled) fail(next, answer.error());
    // A search that was refused has no tally: the answer would be that of the one before.
    if (purpose == Purpose::search && answer.error().kind != ErrorKind::bad_input)
      send(next, Purpose::tally, command::GetSoupTally{});
    return;
  }
  switch (purpose) {
    case Purpose::analyse: return take_finding(next, *answer);
    case Purpose::name: return take_sighting(next, *answer);
    case Purpose::plot: study.populations = std::get<Populations>(*answer); return;
    default:
      return take_tally(next, std::get<analysis::SoupTally>(*answer), purpose == Purpose::search);
  }
}

void follow_board(Next& next, const Status& before) {
  const Status& now = next.model.status;
  if (now.era != before.era) {
    forget_findings(next.model.study);
    stop_analysis(next);
  }
  if (now.soups_searched != before.soups_searched) follow_search(next);
  if (now.revision == before.revision && now.settled == before.settled) return;
  name_pointed(next);
  update_plot(next);
  reseed_if_due(next);
}

void update_plot(Next& next) {
  if (shows(next.model, Panel::time)) send(next, Purpose::plot, command::GetPopulations{});
}

void point_at(Next& next, const std::optional<Point>& cell) {
  if (std::exchange(next.model.study.pointed, cell) != cell) name_pointed(next);
}

void on(Next& next, const event::Settled& settled) {
  const Model& model = next.model;
  if (settled.from_the_start || model.lesson) return;
  const bool plays_on = model.playback.playing && !model.playback.backward;
  if (plays_on && model.study.on_settling == OnSettling::reseed) {
    next.model.study.reseed_due = model.now + seconds_before_reseeding;
  }
  if (plays_on && model.study.on_settling == OnSettling::pause) set_playing(next, false);
  if (model.chrome == Chrome::full) tell(next, capitalised(describe(settled.settling)) + ".");
}

void on(Next& next, PlotAction action) {
  Study& study = next.model.study;
  switch (action) {
    case PlotAction::switch_scale: study.logarithmic = !study.logarithmic; return;
    case PlotAction::save:
      return run_errand(next, Errand::Kind::download, "population.csv", to_csv(study.populations));
  }
}

// The objects do not exist until the board has settled, so it is taken there.
void on(Next& next, const KindChosen& chosen) {
  Study& study = next.model.study;
  study.highlighted = study.highlighted == chosen.apgcode ? "" : chosen.apgcode;
  if (study.highlighted.empty() || !study.census ||
      next.model.status.generation >= study.census->settling.at)
    return;
  start_job(next, Purpose::jump, command::GoTo{study.census->settling.at});
}

}  // namespace life::page
