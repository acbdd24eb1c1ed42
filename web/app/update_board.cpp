// The board's size, soup and rule.
#include <utility>

#include "app/handlers.hpp"
#include "app/opening.hpp"

namespace life::page {
namespace {

void fill_with_soup(Next& next, std::uint64_t gesture = 0) {
  Soup& soup = next.model.soup;
  soup.on_board = true;
  next.model.editing.selection.reset();
  if (!next.model.status.world.is_finite()) next.model.view.fitted = Rect{};
  change(next, Purpose::replace,
         Edit{command::Randomize{soup.seed, soup.density, soup.size.width, soup.size.height}},
         gesture);
}

}  // namespace

void randomize(Next& next) {
  if (!next.model.soup.seed_typed) next.model.soup.seed = fresh_seed(next.model);
  fill_with_soup(next);
}

void on(Next& next, const SeedEntered& entered) {
  Options options;
  const Result<void> read = set_option(options, "seed", entered.text);
  if (!read) return fail(next, read.error());
  next.model.soup.seed = options.seed.value_or(0);
  fill_with_soup(next);
  next.model.soup.seed_typed = !entered.by_enter;
}

void on(Next& next, const DensityChosen& chosen) {
  next.model.soup.density = chosen.density;
  // A drawing is not thrown away for a slider; a soup shows at once what the slider means.
  if (next.model.soup.on_board) fill_with_soup(next, gesture_of(next.model, chosen.continued));
}

void on(Next& next, const SizeChosen& chosen) {
  Model& model = next.model;
  Result<Opening> opening = plan_opening(model, {.size = chosen.size}, false);
  if (!opening) return fail(next, opening.error());
  if (!model.status.world.is_finite()) model.soup.size = chosen.size;
  if (opening->edits.empty()) return;

  if (model.status.world.is_finite()) model.view.fitted = grid_of(model.status.world);
  change(next, Purpose::change, command::Edits{std::move(opening->edits)},
         gesture_of(model, chosen.continued));
}

void on(Next& next, const RuleEntered& entered) {
  next.model.rule_draft.reset();
  Options options;
  Result<void> done = set_option(options, "rule", entered.text, rule_finder(next.model));
  if (done) done = apply_options(next, options, false);
  if (!done) next.model.rule_draft = {entered.text, done.error().message};
}

}  // namespace life::page
