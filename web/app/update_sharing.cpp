// Keeps the links that the page shows up to date, and copies them.
#include <utility>

#include "app/handlers.hpp"

namespace life::page {
namespace {

// Seconds of calm before the links are written again, which reloads the preview.
constexpr double refresh_delay = 0.35;

bool shows_link(const Model& model) {
  return model.chrome == Chrome::minimal || shows(model, Panel::share);
}

}  // namespace

void note_ancestor(Model& model, const Document& board) {
  if (board.generation != model.status.timeline_start) return;
  model.sharing.ancestor = board;
  model.sharing.ancestor_era = model.status.era;
}

void refresh_links_soon(Model& model) {
  if (shows_link(model)) model.sharing.refresh_due = model.now + refresh_delay;
}

void refresh_links(Next& next, const Document& board, Purpose purpose) {
  Sharing& sharing = next.model.sharing;
  Result<Links> links = links_to(next.model, board);
  sharing.refresh_due.reset();
  sharing.generation = board.generation;
  sharing.link = links.map(&Links::page);
  sharing.frame_link = links ? std::move(links->frame) : "";
  if (purpose == Purpose::links) return;
  if (!sharing.link) return fail(next, sharing.link.error());
  const bool as_code = purpose == Purpose::copy_code;
  run_errand(next, Errand::Kind::write_clipboard, {},
             as_code ? frame_code(sharing.frame_link, frame_title(next.model)) : *sharing.link);
  tell(next, as_code ? "Copied the code. Paste it into your page's HTML." : "Copied the link.");
}

void on(Next& next, ShareAction action) {
  Model& model = next.model;
  Sharing& sharing = model.sharing;
  switch (action) {
    case ShareAction::refresh: break;
    case ShareAction::copy_link: return look(next, Purpose::copy_link);
    case ShareAction::copy_code: return look(next, Purpose::copy_code);
    case ShareAction::toggle_play:
      sharing.play = !sharing.play.value_or(model.playback.playing);
      break;
    case ShareAction::toggle_controls: sharing.controls = !sharing.controls; break;
  }
  look(next, Purpose::links);
}

}  // namespace life::page
