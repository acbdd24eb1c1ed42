// Frees the nodes that the roots do not need, in slices. It moves nothing, so trees under the
// roots can be read between slices; but no node may be added until it has finished.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "stepping/hashlife/meter.hpp"
#include "stepping/hashlife/store.hpp"

namespace life::hashlife {

class Collector {
 public:
  explicit Collector(Store& store) : store_(store) {}

  // Besides the trees under `roots`, it keeps the branches whose results were reused, with those
  // results, until `cache_size` nodes are kept in all.
  // Only this call allocates.
  void begin(std::vector<Id> roots, std::size_t cache_size);
  void run(Meter& meter);
  [[nodiscard]] bool active() const { return phase_ != Phase::idle; }

 private:
  enum class Phase : std::uint8_t { idle, clear, mark, sweep };

  // Each returns whether its phase is complete.
  bool clear(Meter& meter);
  bool mark(Meter& meter);
  bool sweep(Meter& meter);

  void keep(Id id);
  bool keep_next_reused(Meter& meter);
  int sweep_page(const Table& table, Id page);

  Store& store_;
  Phase phase_ = Phase::idle;
  std::vector<Id> roots_;
  std::vector<Id> unvisited_;
  std::size_t cache_size_ = 0;
  std::size_t kept_ = 0;
  std::size_t next_page_ = 0;  // Counts through the branches' pages, and on through the leaves'.
  Id next_slot_ = 0;
  std::vector<std::uint16_t> branch_counts_;
  std::vector<std::uint16_t> leaf_counts_;
};

}  // namespace life::hashlife
