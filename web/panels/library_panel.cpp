// The classics, and the boards that the user has saved.
#include <algorithm>
#include <utility>

#include "app/text.hpp"
#include "panels/panels.hpp"
#include "panels/thumbnail.hpp"
#include "panels/widgets.hpp"

namespace life::page {
namespace {

constexpr double thumbnail_side = 48;

void classic_row(Ui& ui, const Classic& classic) {
  const std::string name(classic.name);
  const std::string credit = credit_of(classic);
  const std::string text =
      std::string(classic.description) + (credit.empty() ? "" : " (" + credit + ")");
  ui.columns({1, ui.control_height()});
  const Box box =
      list_row(ui, name, text, thumbnail_side + 10, false, ClassicChosen{&classic, false});
  if (ui.pen().shows(box)) {
    Raster& thumbnail = ui.memory().thumbnails[name];
    if (thumbnail.samples.empty()) thumbnail = thumbnail_of(document_of(classic).pattern);
    paint_thumbnail(ui, {box.x + 4, box.y + 6, thumbnail_side, thumbnail_side}, thumbnail);
  }
  if (button(ui, {.name = "Stamp " + name,
                  .hint = "Add it to the board that you have",
                  .icon = "stamp",
                  .look = Look::quiet_icon})) {
    ui.send(ClassicChosen{&classic, true});
  }
}

void saved_row(Ui& ui, const std::string& name) {
  using Use = SavedBoardUsed::Use;
  const bool doomed = name == ui.model().storage.doomed;
  ui.columns({1, ui.control_height(), doomed ? 76 : ui.control_height()});
  prose(ui, name);
  if (button(ui, {.name = "Open " + name,
                  .hint = "Open this board",
                  .icon = "folder-open",
                  .look = Look::icon})) {
    ui.send(SavedBoardUsed{Use::open, name});
  }
  const std::string key = "Delete " + name;
  if (button(ui, {.name = doomed ? "Really delete " + name : key,
                  .hint = "Delete this board for good",
                  .icon = doomed ? "" : "trash",
                  .look = doomed ? Look::primary : Look::icon,
                  .label = "Really?",
                  .key = key})) {
    ui.send(SavedBoardUsed{Use::remove, name});
  }
}

void saved_boards(Ui& ui) {
  const Storage& storage = ui.model().storage;
  if (!storage.enabled) return;
  const bool taken =
      std::ranges::find(storage.saved_names, trim(storage.name)) != storage.saved_names.end();
  ui.columns({1, 76});
  const auto typed = field(ui, {.name = "Board name",
                                .hint = "A name to keep this board under, in this browser",
                                .value = storage.name,
                                .placeholder = "My board",
                                .label = "Name",
                                .live = true});
  if (typed) ui.send(NameTyped{typed->text});
  const bool pressed = button(ui, {.name = taken ? "Replace board" : "Keep board",
                                   .hint = "Keep this board in this browser",
                                   .label = taken ? "Replace" : "Keep",
                                   .key = "Keep"});
  if (pressed || (typed && typed->entered))
    ui.send(SavedBoardUsed{SavedBoardUsed::Use::save, storage.name});
  for (const std::string& name : storage.saved_names) saved_row(ui, name);
}

}  // namespace

void library_panel(Ui& ui) {
  const std::string& search = ui.model().search;
  const auto typed = field(ui, {.name = "Search",
                                .hint = "By name, kind, discoverer or description",
                                .value = search,
                                .placeholder = "glider, gun, Gosper…",
                                .live = true});
  if (typed) ui.send(SearchTyped{typed->text});
  if (!trim(search).empty()) {
    const std::vector<const Classic*> found = search_classics(search);
    note(ui, found.empty() ? "No pattern matches that." : counted(found.size(), "pattern"));
    for (const Classic* classic : found) classic_row(ui, *classic);
    return;
  }
  if (ui.model().storage.enabled) section(ui, "Your boards");
  saved_boards(ui);
  std::optional<Category> category;
  for (const Classic& classic : classics()) {
    if (std::exchange(category, classic.category) != classic.category)
      section(ui, title_of(classic.category));
    classic_row(ui, classic);
  }
}

}  // namespace life::page
