// Link keys take effect in two parts. First their board goes to the simulation; only when that has
// been accepted does the rest follow, so keys that fail change nothing.
#include <utility>

#include "app/handlers.hpp"
#include "app/opening.hpp"
#include "app/text.hpp"

namespace life::page {
namespace {

Chrome usual_chrome(const Model& model) { return model.framed ? Chrome::minimal : Chrome::full; }

void add_defaults(Model& model, Options& options) {
  if (!options.seed) options.seed = fresh_seed(model);
  options.density = options.density.value_or(Soup{}.density);
  options.caption = options.caption.value_or("");
  options.on_settling = options.on_settling.value_or(OnSettling::play);
  options.fresh = true;
  options.chrome = options.chrome.value_or(usual_chrome(model));
}

void place_camera(Model& model, const Options& options) {
  if (!options.zoom_level && !options.x && !options.y) return;
  Camera camera = model.view.camera;
  camera.level = options.zoom_level.value_or(camera.level);
  camera.cell = {options.x.value_or(camera.cell.x), options.y.value_or(camera.cell.y)};
  camera.within = {options.x ? 0.5 : camera.within.x, options.y ? 0.5 : camera.within.y};
  move_camera(model, std::move(camera));
}

void take_looks(Model& model, const Options& options) {
  model.chrome = options.chrome.value_or(model.chrome);
  model.theme = options.theme.value_or(model.theme);
  model.caption = options.caption.value_or(model.caption);
  View& view = model.view;
  view.grid_lines = options.grid_lines.value_or(view.grid_lines);
  view.age = options.age.value_or(view.age);
  view.trails = options.trails.value_or(view.trails);
  view.follow = options.follow.value_or(view.follow);
  refit(model);
}

// Once a new board has been accepted it is too late to fail, so an unfit engine is only noted.
void pin_engine(Next& next, EngineKind kind, bool with_board) {
  if (with_board) {
    const auto engine = make_engine(kind, next.model.status.rule, next.model.status.world);
    if (!engine) return tell(next, "The engine was not changed: " + engine.error().message);
  }
  send(next, Purpose::change, command::PinEngine{kind});
}

constexpr std::string_view no_cells = "x = 0, y = 0\n!";

// The board is then empty, as a soup would pass for the pattern that was asked for.
void leave_out_pattern(Options& options) {
  options.pattern = no_cells;
  if (!options.edges && !(options.rule && options.rule->has_suffix)) options.edges = Edges::dead;
}

// Tries again without each key that may be at fault, so that the rest of the link still applies.
void open_link(Next& next, const Link& link, bool fresh) {
  std::vector<Error> problems = link.problems;
  Options options = link.options;
  if (link.lost_board) {
    // Nothing may pass for the pattern that was meant.
    options.generation.reset();
    if (fresh) options.density = 0;
  }
  for (int attempt = 0; attempt < 4; ++attempt) {
    const Result<void> applied = apply_options(next, options, fresh);
    if (applied) break;
    problems.push_back(applied.error());
    if (options.generation && applied.error().kind == ErrorKind::usage)
      options.generation.reset();
    else if (options.pattern && *options.pattern != no_cells)
      leave_out_pattern(options);
    else
      options.size.reset();
  }
  for (const Error& problem : problems) on(next, Complaint{problem});
}

}  // namespace

Result<void> apply_options(Next& next, Options options, bool fresh) {
  Model& model = next.model;
  if (fresh) add_defaults(model, options);
  if (options.source && !options.pattern) {
    begin_fetch(next, std::move(options));
    return {};
  }
  Result<Opening> opening = plan_opening(model, options, fresh);
  if (!opening) return Failure{opening.error()};
  const BigInt& earliest =
      opening->replaces_board ? opening->reading.document.generation : model.status.timeline_start;
  if (options.generation && *options.generation < earliest) {
    return wrong_usage("Bad gen " + quote(options.generation->to_string()) +
                       ": this pattern begins at generation " + grouped(earliest) + ".");
  }

  if (model.lesson && (fresh || options.pattern)) leave_lesson(next);
  if (opening->replaces_board && !options.pattern)
    options.seed = options.seed.value_or(model.soup.seed);
  if (options.pattern) options.pattern->clear();  // That there was one is all that still matters.
  model.arriving = std::move(options);
  if (opening->edits.empty()) {
    finish_options(next, {});
    return {};
  }
  if (opening->replaces_board)
    stop_fetch(next, {ErrorKind::cancelled, "Another board was opened."});
  change(next, Purpose::options, command::Edits{std::move(opening->edits)});
  if (opening->replaces_board) model.others = std::move(opening->reading.others);
  for (std::string& note : opening->reading.notes) tell(next, std::move(note));
  return {};
}

void finish_options(Next& next, const Document& board) {
  Model& model = next.model;
  Options options = std::exchange(model.arriving, {}).value_or(Options{});
  Soup& soup = model.soup;
  soup.seed = options.seed.value_or(soup.seed);
  soup.density = options.density.value_or(soup.density);
  if (options.fresh) soup.size = {};
  soup.size = size_of(model.status.world, options.size.value_or(soup.size));
  if (options.pattern || options.seed) end_tour(model);
  if (options.fresh) model.view.follow = false;
  take_looks(model, options);
  if (options.pattern || options.seed) {
    soup.on_board = !options.pattern;
    model.editing.selection.reset();
    model.editing.floating.reset();
    // A new soup keeps the view, unless it came by a link, which always says what to show.
    if (options.pattern || options.chrome) fit(model, board);
  }
  if (options.pattern) begin_tour(next, board, options);
  if (options.fresh) {
    options.speed = options.speed.value_or(Playback{}.speed);
    options.play = options.play.value_or(!model.reduced_motion);
  }
  place_camera(model, options);

  if (options.memory_mib) set_memory(next, static_cast<int>(*options.memory_mib));
  if (options.engine) pin_engine(next, *options.engine, options.describes_board());
  model.study.on_settling = options.on_settling.value_or(model.study.on_settling);
  if (options.speed) set_speed(next, *options.speed);
  if (options.play) set_playing(next, *options.play);
  if (options.generation) start_job(next, Purpose::jump, command::GoTo{*options.generation});
}

void on(Next& next, const Started& started) {
  Model& model = next.model;
  model.entropy = started.entropy;
  model.memory_mib = started.memory_mib;
  model.framed = started.framed;
  model.reduced_motion = started.reduced_motion;
  model.panel_open = has_room_for_panel(model.screen);
  model.storage.enabled = !started.framed;
  model.storage.from_link = started.link.has_keys;
  model.sharing.page = started.page;

  restore_settings(next, started.stored_settings);
  set_memory(next, model.memory_mib);

  const bool stored = !started.stored_board.empty();
  if (stored && restore_board(next, started.stored_board)) {
    model.chrome = started.link.options.chrome.value_or(usual_chrome(model));
    model.theme = started.link.options.theme.value_or(model.theme);
    model.storage.touched = true;
    return;
  }
  if (const Options& keys = started.link.options; keys.source && !keys.pattern) {
    // An empty board stands in while the pattern is on its way.
    open_link(next, {{.density = 0, .play = false, .chrome = keys.chrome, .theme = keys.theme}},
              true);
  }
  open_link(next, started.link, true);
  if (!stored) return;
  on(next,
     Complaint{
         bad_input("The board from your last visit is damaged, so this is a new one.").value()});
}

void on(Next& next, const LinkOpened& opened) {
  const bool fresh = opened.link.options.describes_board();
  if (fresh) next.model.storage.from_link = true;
  open_link(next, opened.link, fresh);
}

void on(Next& next, const OptionsSet& set) {
  Options options = set.options;
  if (set.reseed) options.seed = fresh_seed(next.model);
  const Result<void> applied = apply_options(next, std::move(options), false);
  if (!applied) fail(next, applied.error());
}

void on(Next& next, const OptionEntered& entered) {
  OptionsSet set;
  const Result<void> read = set_option(set.options, entered.key, entered.value);
  if (!read) return fail(next, read.error());
  drop_stale_notices(next.model);
  if (set.options.generation) set_playing(next, false);
  on(next, set);
  if (set.options.theme) keep_settings(next);
}

}  // namespace life::page
