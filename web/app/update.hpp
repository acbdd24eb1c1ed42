// The page's logic: a model and a message give the next model, and effects to carry out.
// It is pure: time and randomness arrive in messages.
#pragma once

#include <optional>
#include <vector>

#include "app/effect.hpp"
#include "app/model.hpp"
#include "app/msg.hpp"

namespace life::page {

struct Next {
  Model model;
  std::vector<Effect> effects = {};
  bool redraw = true;  // False if nothing that shows has changed.
};

Next update(Model model, const Msg& msg);

// When the model next needs a Tick, on the clock of `Model::now`. Nothing while it is at rest.
std::optional<double> next_tick(const Model& model);

}  // namespace life::page
