// Runs many seeded soups and sums their censuses. A range of seeds gives the same tally however it
// is split, so threads or machines each take a part and `merge` the results.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "analysis/findings.hpp"
#include "analysis/lab.hpp"

namespace life::analysis {

inline constexpr int soup_side = 16;
// The two must come from one rule, and from different seeds.
void merge(SoupTally& into, const SoupTally& other);

using KindFound = decltype(SoupTally::objects)::value_type;
std::vector<const KindFound*> commonest_first(const SoupTally& tally);  // Then by code.
std::uint64_t objects_in(const SoupTally& tally);
// Whether fewer than one soup in a hundred gives it, or it has come only once.
bool is_rare(const Finds& finds, const SoupTally& tally);

// The 16x16 soup of a seed, as `lifeboat soup 16x16` and the page make it.
Pattern soup_of(std::uint64_t seed);

// Use one for each thread. It gets quicker as it learns shapes, so keep it from range to range.
class SoupSearch {
 public:
  // For two-state rules.
  static Result<SoupSearch> make(const Rule& rule, const EngineOptions& options = {});

  // Both ends are included. Call it only when not busy; the tally carries on.
  void begin(std::uint64_t first, std::uint64_t last);
  [[nodiscard]] bool busy() const { return job_.has_value(); }
  Result<void> work(Budget& budget);  // Takes what it spends from the budget.
  [[nodiscard]] const SoupTally& tally() const { return *tally_; }  // Of whole soups, at any time.

 private:
  explicit SoupSearch(std::shared_ptr<Lab> lab) : lab_(std::move(lab)) {}

  std::shared_ptr<Lab> lab_;
  std::unique_ptr<SoupTally> tally_ = std::make_unique<SoupTally>();
  std::optional<Job<Nothing>> job_;
};

}  // namespace life::analysis
