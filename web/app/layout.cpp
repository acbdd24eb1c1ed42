#include "app/layout.hpp"

#include <algorithm>
#include <cmath>

namespace life::page {
namespace {

constexpr double panel_width = 336;
constexpr double narrow_width = 560;
constexpr double sheet_share = 0.58;

}  // namespace

Layout lay_out(const Screen& screen, Chrome chrome, bool panel_open) {
  Layout layout;
  layout.board = {0, 0, screen.width, screen.height};
  layout.narrow = screen.width < narrow_width;
  if (chrome == Chrome::none) return layout;

  // On a phone and in a figure the bar is at the bottom: under the thumb, and under the picture.
  const double bar_height = ((layout.narrow ? 2 : 1) * bar_row_height) + (2 * bar_padding);
  const bool bar_on_top = chrome == Chrome::full && !layout.narrow;
  layout.board.height = std::max(1.0, screen.height - bar_height);
  layout.board.y = bar_on_top ? bar_height : 0;
  layout.bar = {0, bar_on_top ? 0 : layout.board.height, screen.width, bar_height};
  if (chrome != Chrome::full || !panel_open) return layout;

  if (layout.narrow) {
    const double height = std::floor(layout.board.height * sheet_share);
    layout.board.height -= height;
    layout.panel = {0, layout.board.bottom(), screen.width, height};
  } else {
    layout.board.width -= panel_width;
    layout.panel = {layout.board.width, layout.board.y, panel_width, layout.board.height};
  }
  return layout;
}

bool bar_has_everything(const Screen& screen) { return screen.width >= 960; }

bool has_room_for_panel(const Screen& screen) {
  return screen.width >= 900 && screen.height >= 480;
}

}  // namespace life::page
