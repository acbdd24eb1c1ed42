#include "app/model.hpp"

#include "pattern/random_fill.hpp"

namespace life::page {

Layout layout_of(const Model& model) {
  return lay_out(model.screen, model.chrome, model.panel_open);
}

Projection projection_of(const Model& model) {
  return {model.view.camera, layout_of(model).board, model.screen.pixel_ratio,
          model.status.rule->is_hexagonal()};
}

std::optional<Rect> grid_of(const World& world) {
  if (!world.is_finite()) return {};
  return centered_area(world.width, world.height);
}

bool is_in(const World& world, const Point& cell) {
  return !world.clip({cell.x, cell.y, 1, 1}).empty();
}

}  // namespace life::page
