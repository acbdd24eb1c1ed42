// The help sheet: every row of the action table.
#include <utility>

#include "panels/panels.hpp"
#include "panels/widgets.hpp"

namespace life::page {

void help_panel(Ui& ui) {
  paragraph(
      ui,
      "Click or drag on the board to draw. Drag with the right button, or with two fingers, to "
      "move the view; zoom with the wheel or a pinch. Paste or drop a pattern to open it.");
  action_button(ui, Action::lesson);
  std::optional<Topic> topic;
  for (const ActionInfo& info : all_actions()) {
    if (std::exchange(topic, info.topic) != info.topic) section(ui, name_of(info.topic));
    const std::string_view keys = info.keys;
    fact(ui, info.name, keys.substr(0, keys.find(' ')), true);
    ui.space(-6);
    note(ui, info.hint);
  }
}

}  // namespace life::page
