#include <utility>

#include "app/handlers.hpp"
#include "app/lesson.hpp"

namespace life::page {

void begin_lesson(Next& next, const Document& board) {
  store_board(next, board, Purpose::keep);  // Nothing is kept during the lesson.
  next.model.lesson = Lesson{.board_before = board, .caption_before = next.model.caption};
  on(next, LessonTurned{0});
}

void leave_lesson(Next& next) {
  Model& model = next.model;
  choose_tool(next, Tool::pencil);
  model.lesson.reset();
  model.panel = Panel::board;
  model.panel_open = has_room_for_panel(model.screen);
}

void on(Next& next, const LessonTurned& turned) {
  Model& model = next.model;
  if (!model.lesson) return;
  set_playing(next, false);
  if (turned.page < 0 || std::cmp_greater_equal(turned.page, lesson_pages().size())) {
    load_document(next, model.lesson->board_before, model.lesson->caption_before);
    return leave_lesson(next);
  }
  choose_tool(next, Tool::pencil);
  const LessonPage& page = lesson_pages()[static_cast<std::size_t>(turned.page)];
  model.lesson->page = turned.page;
  show_panel(model, Panel::lesson);
  load_document(next, board_of(page));
  announce(next, std::string(page.title).append(". ").append(page.text));
  if (!page.inspected) return;
  choose_tool(next, Tool::inspect);
  model.inspection = Inspection{.cell = Point::of(*page.inspected)};
  look(next, Purpose::inspect);
}

}  // namespace life::page
