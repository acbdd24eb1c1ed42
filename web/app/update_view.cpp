// The camera, and which panel is shown.
#include <algorithm>
#include <cmath>
#include <utility>

#include "app/handlers.hpp"
#include "pattern/random_fill.hpp"

namespace life::page {
namespace {

constexpr double wheel_pixels_per_level = 300;
constexpr double grid_margin = 16;
constexpr double largest_grid_cell = 96;
// A pattern on the plane needs room to grow.
constexpr double pattern_margin = 72;
constexpr double largest_pattern_cell = 20;
constexpr double follow_easing = 0.12;

}  // namespace

void move_camera(Model& model, Camera camera) {
  model.view.camera = std::move(camera);
  model.view.fitted.reset();
}

void fit(Model& model, const Document& board) {
  const World& world = board.world;
  const Size size = model.soup.size;
  Rect area = board.pattern.bounds().value_or(centered_area(size.width, size.height));
  const Rect sides = centered_area(world.width, world.height);
  if (world.width != 0) area = {sides.x, area.y, sides.width, area.height};
  if (world.height != 0) area = {area.x, sides.y, area.width, sides.height};
  model.view.fitted = area;
  refit(model);
}

void refit(Model& model) {
  View& view = model.view;
  if (!view.fitted || view.fitted->empty()) return;
  const bool grid = model.status.world.is_finite();
  const double margin = model.chrome == Chrome::none ? 0 : grid_margin;
  view.camera = projection_of(model).fitted(*view.fitted, grid ? margin : pattern_margin,
                                            grid ? largest_grid_cell : largest_pattern_cell);
}

void follow(Model& model, const Document& board) {
  const std::optional<Rect> bounds = board.pattern.bounds();
  if (!model.view.follow || !bounds) return;
  const Projection view = projection_of(model);
  Camera goal = view.fitted(*bounds, pattern_margin, std::exp2(closest_zoom_level));
  goal.level = std::min(goal.level, model.view.camera.level);

  // Bounds jitter from one generation to the next, so the camera eases while it can keep up.
  const Spot corner = view.spot_of(goal.cell);
  const Spot lag{view.box().centre().x - corner.x, view.box().centre().y - corner.y};
  const bool smooth = model.playback.playing && model.playback.speed >= 12 && !model.reduced_motion;
  if (smooth && std::hypot(lag.x, lag.y) < pattern_margin) {
    const double level = goal.level;
    goal = view.panned({lag.x * follow_easing, lag.y * follow_easing});
    goal.level = level;
  }
  move_camera(model, std::move(goal));
}

void zoom_by(Model& model, double levels) {
  const Projection view = projection_of(model);
  move_camera(model, view.zoomed(levels, view.box().centre()));
}

void show_panel(Model& model, Panel panel) {
  model.panel = panel;
  model.panel_open = true;
  refit(model);
}

void on(Next& next, Panel panel) {
  if (next.model.lesson && panel != Panel::lesson) on(next, LessonTurned{-1});
  show_panel(next.model, panel);
  if (panel == Panel::share) look(next, Purpose::links);
  update_plot(next);
}

void on(Next& next, const ScreenChanged& changed) {
  next.model.screen = changed.screen;
  refit(next.model);
}

void on(Next& next, const WheelTurned& wheel) {
  move_camera(next.model,
              projection_of(next.model).zoomed(-wheel.pixels / wheel_pixels_per_level, wheel.spot));
}

}  // namespace life::page
