// The board and the settings survive a reload, and boards can be saved by name.
#include <algorithm>
#include <utility>

#include "app/handlers.hpp"
#include "app/saved.hpp"
#include "app/speed.hpp"
#include "app/text.hpp"

namespace life::page {
namespace {

constexpr double save_delay = 0.4;  // Seconds.
constexpr double playing_save_delay = 3;
// Writing more than this would make play stutter, so it waits for a pause.
constexpr std::int64_t most_cells_while_playing = 30'000;

void warn_once(Next& next, std::string text) {
  if (std::exchange(next.model.storage.warned, true)) return;
  tell(next, std::move(text));
  next.model.notices.back().outlasts_changes = true;
}

}  // namespace

void restore_settings(Next& next, std::string_view text) {
  Model& model = next.model;
  const Result<Saved> saved = parse_saved(text);
  if (!saved) return;
  for (const auto& [key, value] : saved->keys) {
    const bool on = value == "1";
    if (key == "theme" && find_theme(value) != nullptr) model.theme = find_theme(value);
    if (key == "lines") model.view.grid_lines = on;
    if (key == "age") model.view.age = on;
    if (key == "trails") model.view.trails = on;
    if (key == "flashing") model.view.flashing = on;
    if (key != "memory") continue;
    const double mib = parse_decimal(value).value_or(model.memory_mib);
    model.memory_mib =
        static_cast<int>(std::clamp(mib, memory_stops().front(), memory_stops().back()));
  }
}

Result<void> restore_board(Next& next, std::string_view text) {
  const Result<Saved> saved = parse_saved(text);
  if (!saved) return Failure{saved.error()};
  Options options{.pattern = std::string(saved->pattern), .caption = ""};
  for (const auto& [key, value] : saved->keys) {
    if (!is_option(key)) continue;
    if (Result<void> read = set_option(options, key, value); !read) return read;
  }
  if (next.model.reduced_motion) options.play = false;
  return apply_options(next, std::move(options), false);
}

void keep_settings(Next& next) {
  if (next.model.storage.enabled)
    run_errand(next, Errand::Kind::keep_settings, {}, settings_text(next.model));
}

void keep_board_soon(Model& model) {
  Storage& storage = model.storage;
  if (!storage.touched) return;
  const double due = model.now + (model.playback.playing ? playing_save_delay : save_delay);
  storage.save_due = std::min(due, storage.save_due.value_or(due));
}

void keep_board_now(Next& next) {
  Model& model = next.model;
  model.storage.save_due.reset();
  const bool running =
      model.visible && (model.playback.playing || model.jobs.running > 0 || model.editing.drag);
  if (running && model.status.population > most_cells_while_playing) return keep_board_soon(model);
  if (!model.lesson) look(next, Purpose::keep);
}

void store_board(Next& next, const Document& board, Purpose purpose) {
  Storage& storage = next.model.storage;
  Result<std::string> text = board_text(next.model, board);
  if (purpose == Purpose::save_named) {
    if (!text) return fail(next, text.error());
    tell(next, "Saved as “" + storage.name + "”.");
    return run_errand(next, Errand::Kind::save_board, std::exchange(storage.name, {}),
                      std::move(*text));
  }
  // The empty board that stands in for a link's must not keep a reload from trying again.
  const Status& status = next.model.status;
  if (storage.from_link && board.pattern.empty() && !status.can_undo && !status.can_redo) return;
  const bool for_next_visit = storage.enabled && !storage.from_link;
  if (!text) return for_next_visit ? warn_once(next, text.error().message) : void();
  if (for_next_visit) run_errand(next, Errand::Kind::keep_board, {}, *text);
  run_errand(next, Errand::Kind::keep_tab_board, {}, std::move(*text));
}

void on(Next& next, const VisibilityChanged& changed) {
  Model& model = next.model;
  model.visible = changed.visible;
  restart_pace(model);
  // A hidden tab may be closed without another word.
  if (!changed.visible && model.storage.enabled && model.storage.touched) keep_board_now(next);
}

void on(Next& next, const SavedNamesListed& listed) {
  next.model.storage.saved_names = listed.names;
}

void on(Next& next, const BoardRecalled& recalled) {
  const Result<void> restored = restore_board(next, recalled.text);
  if (!restored) fail(next, restored.error());
}

void on(Next& next, const StorageFailed& /*failed*/) {
  warn_once(next,
            "The browser's storage is full or switched off, so this board will not survive a "
            "reload. To keep it, save a file.");
}

void on(Next& next, const NameTyped& typed) { next.model.storage.name = typed.name; }

void on(Next& next, const SavedBoardUsed& used) {
  Storage& storage = next.model.storage;
  if (!storage.enabled) return;
  switch (used.use) {
    case SavedBoardUsed::Use::open: return run_errand(next, Errand::Kind::recall_board, used.name);
    case SavedBoardUsed::Use::remove:
      // It takes a second press, since it cannot be undone.
      if (std::exchange(storage.doomed, used.name) != used.name) return;
      storage.doomed.clear();
      return run_errand(next, Errand::Kind::remove_board, used.name);
    case SavedBoardUsed::Use::save:
      storage.name = trim(used.name);
      if (storage.name.empty())
        return fail(next, bad_input("Type a name for the board first.").value());
      return look(next, Purpose::save_named);
  }
}

}  // namespace life::page
