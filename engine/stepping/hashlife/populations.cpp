#include "stepping/hashlife/populations.hpp"

#include <algorithm>
#include <cmath>

namespace life::hashlife {

std::uint32_t Populations::count(Tree tree) {
  if (tree.id == empty) return 0;
  const LeafFormat& format = store_.format();
  if (tree.level == format.shape().level) return format.population(store_.leaf(tree.id));
  Branch& branch = store_.branch(tree.id);
  if (branch.population == 0) {
    for (int i = 0; i < 4; ++i) __builtin_prefetch(store_.addresses()[branch.quarters[i]]);
    std::uint64_t sum = 0;
    for (int i = 0; i < 4; ++i) sum += count({branch.quarters[i], tree.level - 1});
    branch.population = static_cast<std::uint32_t>(std::min<std::uint64_t>(sum, too_many));
  }
  return branch.population;
}

BigInt Populations::of(Tree tree) {
  if (const std::uint32_t cells = count(tree); cells != too_many) return cells;
  if (const auto known = large_.find(tree.id); known != large_.end()) return known->second;
  BigInt sum;
  for (int i = 0; i < 4; ++i) sum += of(store_.quarter(tree, i));
  return large_[tree.id] = sum;
}

double Populations::share_of(Tree tree, int level) {
  if (const std::uint32_t cells = count(tree); cells != too_many) {
    return std::ldexp(cells, -2 * level);
  }
  const BigInt cells = of(tree);
  const int dropped = std::max(0, cells.bit_width() - 62);
  return std::ldexp((cells >> dropped).to_double(), dropped - (2 * level));
}

std::size_t Populations::bytes() const {
  constexpr std::size_t entry_bytes = 160;
  return large_.size() * entry_bytes;
}

}  // namespace life::hashlife
