#include "simulation/checkpoints.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace life::sim {

std::size_t Checkpoints::index_after(std::uint64_t era, const BigInt& generation) const {
  const auto place = std::ranges::partition_point(kept_, [&](const Checkpoint& kept) {
    return kept.era < era || (kept.era == era && kept.generation <= generation);
  });
  return static_cast<std::size_t>(place - kept_.begin());
}

std::size_t Checkpoints::add(const EraPtr& era, const Dated& board) {
  if (before(*era, board.generation).generation == board.generation) return 0;
  auto entry = std::make_unique<Ledger::Entry>(ledger_, board.pattern,
                                               sizeof(Checkpoint) + sizeof(Ledger::Entry));
  const std::size_t bytes = entry->added_bytes();
  const auto index = static_cast<std::ptrdiff_t>(index_after(era->serial(), board.generation));
  kept_.insert(kept_.begin() + index, {era->serial(), era->start().generation.to_double(),
                                       board.generation, std::move(entry)});
  return bytes;
}

Dated Checkpoints::before(const Era& era, const BigInt& generation) const {
  const std::size_t index = index_after(era.serial(), generation);
  if (index == 0 || kept_[index - 1].era != era.serial()) {
    return {era.start().pattern, era.start().generation};
  }
  return {kept_[index - 1].entry->pattern(), kept_[index - 1].generation};
}

std::vector<Dated> Checkpoints::all_of(const Era& era) const {
  std::vector<Dated> boards{{era.start().pattern, era.start().generation}};
  for (const Checkpoint& kept : kept_) {
    if (kept.era == era.serial()) boards.push_back({kept.entry->pattern(), kept.generation});
  }
  return boards;
}

std::size_t Checkpoints::bytes() const {
  std::size_t sum = 0;
  for (const Checkpoint& kept : kept_) sum += kept.entry->added_bytes();
  return sum;
}

void Checkpoints::drop_one(const Era& present, const BigInt& generation) {
  constexpr double other_era_weight = 1.0 / 16;
  const double now = generation.to_double();
  std::size_t least = 0;
  double least_loss = std::numeric_limits<double>::infinity();
  for (std::size_t i = 0; i < kept_.size(); ++i) {
    const Checkpoint& kept = kept_[i];
    const double at = kept.generation.to_double();
    const bool is_first = i == 0 || kept_[i - 1].era != kept.era;
    const double gap = at - (is_first ? kept.era_start : kept_[i - 1].generation.to_double());
    const double loss =
        kept.era == present.serial()
            ? gap / (std::abs(now - at) + 1)
            : other_era_weight * gap / (at - kept.era_start) /
                  std::abs(static_cast<double>(present.serial()) - static_cast<double>(kept.era));
    if (loss < least_loss) {
      least_loss = loss;
      least = i;
    }
  }
  kept_.erase(kept_.begin() + static_cast<std::ptrdiff_t>(least));
}

}  // namespace life::sim
