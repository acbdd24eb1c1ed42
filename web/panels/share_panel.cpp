// Ways to pass a board on.
#include "panels/panels.hpp"
#include "panels/widgets.hpp"

namespace life::page {

void share_panel(Ui& ui) {
  heading(ui, "File format");
  std::size_t shown = 0;
  for (const FormatInfo& info : all_formats()) {
    if (info.format == Format::apgcode || info.format == Format::gif) continue;  // They need steps.
    if (shown++ % 2 == 0) ui.equal_columns(2);
    if (button(ui, {.name = info.title,
                    .hint = "Save files in this format",
                    .pressed = info.format == ui.model().save_format})) {
      ui.send(info.format);
    }
  }
  ui.equal_columns(2);
  action_button(ui, Action::save, Look::primary);
  action_button(ui, Action::copy, Look::plain, "Copy RLE");
}

}  // namespace life::page
