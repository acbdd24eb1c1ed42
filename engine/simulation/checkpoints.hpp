// Boards kept along a run, so that going back replays only a little. They are a cache: dropping
// any of them changes speed and never results.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "analysis/dated.hpp"
#include "simulation/timeline.hpp"

namespace life::sim {

class Checkpoints {
 public:
  explicit Checkpoints(Ledger& ledger) : ledger_(ledger) {}

  // Returns the bytes that it took.
  std::size_t add(const EraPtr& era, const Dated& board);
  // The last known board of the era at or before `generation`; its start, if no other.
  [[nodiscard]] Dated before(const Era& era, const BigInt& generation) const;
  [[nodiscard]] std::vector<Dated> all_of(const Era& era) const;  // In order, from its start.

  [[nodiscard]] std::size_t count() const { return kept_.size(); }
  [[nodiscard]] std::size_t bytes() const;
  // Drops the one that will be missed least, so that gaps grow with the distance from the present.
  void drop_one(const Era& present, const BigInt& generation);
  void clear() { kept_.clear(); }

 private:
  struct Checkpoint {
    std::uint64_t era = 0;
    double era_start = 0;
    BigInt generation;
    std::unique_ptr<Ledger::Entry> entry;
  };

  // The first checkpoint past this place.
  [[nodiscard]] std::size_t index_after(std::uint64_t era, const BigInt& generation) const;

  Ledger& ledger_;
  std::vector<Checkpoint> kept_;  // By era, then by generation.
};

}  // namespace life::sim
