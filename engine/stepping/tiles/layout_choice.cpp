#include "stepping/tiles/layout_choice.hpp"

#include <limits>

namespace life::tiles {
namespace {

constexpr double too_cheap_to_matter = 1.5;  // Units for a generation.
constexpr double busy_density = 0.05;        // Life's ash is at about 0.03.
constexpr double first_patience = 2048;
constexpr double trial_length = 48;  // In flat generations.

}  // namespace

void LayoutChoice::start(double density) {
  const double threshold = layout_ == Layout::flat ? busy_density / 4 : busy_density;
  patience_ = first_patience;
  move_to(flat_cost_ < too_cheap_to_matter || density > threshold ? Layout::flat : Layout::sparse);
}

double LayoutChoice::until_review() const {
  if (flat_cost_ < too_cheap_to_matter) return std::numeric_limits<double>::infinity();
  return ((layout_ == Layout::flat ? patience_ : trial_length) * flat_cost_) - spent_;
}

void LayoutChoice::record(double spent, double generations) {
  spent_ += spent;
  generations_ += generations;
  if (until_review() > 0) return;
  if (layout_ == Layout::flat) {
    patience_ *= 2;
    move_to(Layout::sparse);
  } else {
    move_to(spent_ > 1.2 * flat_cost_ * generations_ ? Layout::flat : Layout::sparse);
  }
}

void LayoutChoice::move_to(Layout layout) {
  layout_ = layout;
  spent_ = 0;
  generations_ = 0;
}

}  // namespace life::tiles
