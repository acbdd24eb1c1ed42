// Counts the cells of trees when asked, and remembers the counts: in each branch if they fit
// 32 bits, and here otherwise.
#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_map>

#include "base/big_int.hpp"
#include "stepping/hashlife/store.hpp"

namespace life::hashlife {

class Populations {
 public:
  explicit Populations(const Store& store) : store_(store) {}

  BigInt of(Tree tree);
  // The share of a square of this level that the cells of the tree fill.
  double share_of(Tree tree, int level);

  [[nodiscard]] std::size_t bytes() const;
  // Must be called when a collection begins.
  void forget() { large_ = decltype(large_){}; }

 private:
  static constexpr std::uint32_t too_many = ~0U;

  std::uint32_t count(Tree tree);

  const Store& store_;
  std::unordered_map<Id, BigInt> large_;
};

}  // namespace life::hashlife
