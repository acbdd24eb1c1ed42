// One cell at a time: the keyboard's cursor, and the inspector.
#include <algorithm>

#include "app/handlers.hpp"
#include "app/text.hpp"

namespace life::page {
namespace {

constexpr double farthest_cursor_level = 2;  // Cells of 4 pixels: the cursor can be seen.

void ensure_cursor(Model& model) {
  if (model.editing.cursor) return;
  const Point& centre = model.view.camera.cell;
  model.editing.cursor = is_in(model.status.world, centre) ? centre : Point{};
}

void bring_into_view(Model& model, const Point& cell) {
  const Projection view = projection_of(model);
  const Box box = view.box_of({cell.x, cell.y, 1, 1});
  const Box room = view.box();
  const bool inside = box.x >= room.x && box.y >= room.y && box.right() <= room.right() &&
                      box.bottom() <= room.bottom();
  const double level = model.view.camera.level;
  if (inside && level >= farthest_cursor_level) return;
  move_camera(model, {.cell = cell, .level = std::max(level, farthest_cursor_level)});
}

std::string spell(const Point& cell) { return grouped(cell.x) + ", " + grouped(cell.y); }

}  // namespace

void move_cursor(Next& next, Cell offset, bool selecting) {
  Model& model = next.model;
  Editing& editing = model.editing;
  if (editing.floating) {
    editing.floating = moved_by(*editing.floating, Point::of(offset));
    return announce(next, spell(editing.floating->area.corner()));
  }
  ensure_cursor(model);
  const Point from = editing.cursor.value_or(Point{});
  const Point to =
      is_in(model.status.world, from + Point::of(offset)) ? from + Point::of(offset) : from;
  editing.cursor = to;
  bring_into_view(model, to);
  point_at(next, to);
  if (!selecting) return look(next, Purpose::cursor);
  const bool extends = editing.selection == spanning(editing.anchor, from);
  if (!extends) editing.anchor = from;
  editing.selection = spanning(editing.anchor, to);
  announce(next, "Selected " + grouped(editing.selection->width) + " by " +
                     grouped(editing.selection->height));
}

void press_cursor(Next& next) {
  ensure_cursor(next.model);
  look(next, next.model.editing.tool == Tool::inspect ? Purpose::cursor : Purpose::toggle);
}

void read_cursor(Next& next, const Document& board, bool toggle) {
  Model& model = next.model;
  const Point cell = model.editing.cursor.value_or(Point{});
  if (model.editing.tool == Tool::inspect) {
    model.inspection = inspect(board, cell);
    return announce(next, model.inspection->explanation);
  }
  State state = board.pattern.at(cell);
  if (toggle) {
    state = state == model.editing.ink ? 0 : model.editing.ink;
    draw_cells(next, {cell}, state, 0);
  }
  const std::optional<analysis::Sighting>& object = model.study.sighting;
  const bool is_named = !toggle && state != 0 && object && !object->name.empty();
  announce(next, spell(cell) + ": " + name_of_state(board.rule, state) +
                     (is_named ? ", " + object->name : ""));
}

void inspect_at(Next& next, const Point& cell) {
  std::optional<Inspection>& inspection = next.model.inspection;
  point_at(next, cell);
  if (!is_in(next.model.status.world, cell) || (inspection && inspection->cell == cell)) return;
  inspection = Inspection{.cell = cell};
  look(next, Purpose::inspect);
}

void finish_inspecting(Next& next, const Document& board) {
  std::optional<Inspection>& inspection = next.model.inspection;
  if (inspection && is_in(board.world, inspection->cell))
    inspection = inspect(board, inspection->cell);
  else
    inspection.reset();
}

}  // namespace life::page
