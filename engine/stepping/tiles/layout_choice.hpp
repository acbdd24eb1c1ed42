// Decides whether a finite grid is kept flat or in sparse tiles. It changes speed, never results.
#pragma once

#include <cstdint>

namespace life::tiles {

enum class Layout : std::uint8_t { sparse, flat };

// A flat grid costs the same whatever happens in it, so now and then, ever more rarely, sparse
// tiles get a trial. They stay for as long as they are cheaper.
class LayoutChoice {
 public:
  // `flat_cost` is in Budget units for a generation.
  explicit LayoutChoice(double flat_cost) : flat_cost_(flat_cost) {}

  [[nodiscard]] Layout layout() const { return layout_; }

  // `density` is the share of the grid that is occupied.
  void start(double density);
  // The units that may be spent before the next call to `record`.
  [[nodiscard]] double until_review() const;
  void record(double spent, double generations);

 private:
  void move_to(Layout layout);

  double flat_cost_;
  Layout layout_ = Layout::sparse;
  double patience_ = 0;  // Generations for which a flat grid runs before a trial.
  double spent_ = 0;
  double generations_ = 0;
};

}  // namespace life::tiles
