// What the simulation says, routed by why it was asked.
#include <algorithm>
#include <utility>

#include "app/handlers.hpp"

namespace life::page {
namespace {

// As when a jump far ahead is undone.
bool is_lost_in(const Rect& bounds, const Rect& view) {
  constexpr int least_side = 16;
  constexpr int ratio = 32;
  return intersection(bounds, view).empty() ||
         std::max({bounds.width, bounds.height, BigInt{least_side}}) * ratio <
             std::max(view.width, view.height);
}

void take_description(Next& next, const Document& board) {
  Model& model = next.model;
  note_ancestor(model, board);
  if (model.touring && model.touring->comments != board.comments) end_tour(model);
  refresh_links_soon(model);
  model.about = board;
  model.about.pattern = {};
  // The view stays put for an undone stroke, and moves for a board that lies elsewhere.
  if (const std::optional<Rect> fitted = model.view.fitted) {
    const std::optional<Rect> bounds = board.pattern.bounds();
    if (fitted->empty() || (bounds && is_lost_in(*bounds, *fitted))) fit(model, board);
  }
  if (!model.playback.playing) announce_position(next, "Generation ");
}

void take_snapshot(Next& next, Purpose purpose, const Document& board) {
  Model& model = next.model;
  switch (purpose) {
    case Purpose::arrived: finish_options(next, board); [[fallthrough]];
    case Purpose::describe: return take_description(next, board);
    case Purpose::fit: return fit(model, board);
    case Purpose::follow: return follow(model, board);
    case Purpose::select_all:
      model.editing.selection = board.pattern.bounds();
      if (model.chrome == Chrome::full) choose_tool(next, Tool::select);  // A figure has no tools.
      return;
    case Purpose::stroke: return begin_stroke(next, board);
    case Purpose::lift:
      if (const auto& area = model.editing.selection)
        model.editing.floating = {board.pattern, *area, area};
      return;
    case Purpose::copy: return finish_copy(next, board);
    case Purpose::cursor:
    case Purpose::toggle: return read_cursor(next, board, purpose == Purpose::toggle);
    case Purpose::inspect: return finish_inspecting(next, board);
    case Purpose::lesson: return begin_lesson(next, board);
    case Purpose::links:
    case Purpose::copy_link:
    case Purpose::copy_code: return refresh_links(next, board, purpose);
    case Purpose::download: return download(next, board);
    case Purpose::keep: next.redraw = false; [[fallthrough]];
    case Purpose::save_named: return store_board(next, board, purpose);
    default: return;
  }
}

void finish(Next& next, Purpose purpose, const Result<Answer>& answer) {
  Model& model = next.model;
  if (purpose == Purpose::play) return finish_play_step(next, answer);
  if (purpose >= Purpose::analyse && purpose <= Purpose::tally)
    return finish_study(next, purpose, answer);
  if (purpose == Purpose::travel || purpose == Purpose::jump) {
    finish_job(next, answer);
    if (purpose == Purpose::jump && model.view.fitted) look(next, Purpose::fit);
  } else if (!answer) {
    if (purpose == Purpose::options || purpose == Purpose::arrived) {
      model.arriving.reset();
      model.jobs.failure = answer.error();  // The board may have come from a fetch.
    }
    if (purpose == Purpose::replace) model.soup.on_board = false;  // A soup may have been refused.
    fail(next, answer.error());
  } else if (const auto* board = std::get_if<Document>(&*answer)) {
    take_snapshot(next, purpose, *board);
  } else if (purpose == Purpose::options || purpose == Purpose::replace) {
    restart_pace(model);
    look(next, purpose == Purpose::options ? Purpose::arrived : Purpose::describe);
  } else if (const auto* area = std::get_if<Rect>(&*answer);
             area != nullptr && purpose == Purpose::reshape) {
    model.editing.selection = *area;
  }
}

void adapt_to_world(Model& model) {
  const World& world = model.status.world;
  model.soup.size = size_of(world, model.soup.size);
  if (model.view.fitted && world.is_finite()) model.view.fitted = grid_of(world);
  refit(model);
  model.editing.cursor.reset();
}

}  // namespace

void on(Next& next, const StatusChanged& changed) {
  Model& model = next.model;
  const Status before = std::exchange(model.status, changed.status);
  const Status& now = model.status;
  if (now.world != before.world || now.rule != before.rule) {
    adapt_to_world(model);
    model.rule_draft.reset();
    if (model.editing.ink >= now.rule->states()) model.editing.ink = 1;
  }
  follow_board(next, before);
  if (now.revision == before.revision) return;
  keep_board_soon(model);
  if (!model.playback.playing) refresh_links_soon(model);
  if (model.view.follow && !model.editing.drag) look(next, Purpose::follow);
  if (model.inspection) look(next, Purpose::inspect);
}

void on(Next& next, const Event& event) {
  if (const auto* finished = std::get_if<event::Finished>(&event)) {
    finish(next, static_cast<Purpose>(finished->ticket), finished->answer);
  } else if (const auto* notice = std::get_if<event::Notice>(&event)) {
    tell(next, notice->message);
  } else {
    on(next, std::get<event::Settled>(event));
  }
}

void on(Next& next, const Requested& requested) {
  if (std::holds_alternative<command::Step>(requested.command) ||
      std::holds_alternative<command::Identify>(requested.command) ||
      std::holds_alternative<command::TakeCensus>(requested.command)) {
    return start_job(next, Purpose::travel, requested.command);
  }
  next.model.soup.on_board = false;
  change(next, Purpose::change, requested.command);
}

}  // namespace life::page
