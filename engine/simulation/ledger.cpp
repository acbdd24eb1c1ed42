#include "simulation/ledger.hpp"

#include <new>
#include <utility>

namespace life::sim {
namespace {

// Nodes of this level are booked whole, which makes the ledger 16 times smaller and quicker, and
// errs on the high side.
constexpr int lowest_booked_level = leaf_level + 2;
constexpr std::size_t allocation_overhead = 40;

std::size_t bytes_below(const Node* node) {
  if (node == nullptr) return 0;
  if (node->level == leaf_level) {
    return sizeof(Leaf) + planes_of(node).size_bytes() + allocation_overhead;
  }
  std::size_t bytes = sizeof(Branch) + allocation_overhead;
  if (node->level > lowest_booked_level) return bytes;
  for (const NodePtr& quarter : quarters_of(*node)) bytes += bytes_below(quarter.get());
  return bytes;
}

std::size_t booked_bytes(const Node* node) { return bytes_below(node) + allocation_overhead; }

}  // namespace

Ledger::Entry::Entry(Ledger& ledger, Pattern pattern, std::size_t other_bytes)
    : ledger_(ledger), pattern_(std::move(pattern)) {
  const std::size_t before = ledger_.bytes_;
  ledger_.retain(pattern_.root().get());
  set_other_bytes(other_bytes);
  added_bytes_ = ledger_.bytes_ - before;
}

Ledger::Entry::~Entry() {
  ledger_.release(pattern_.root().get());
  set_other_bytes(0);
}

void Ledger::Entry::set_other_bytes(std::size_t bytes) {
  ledger_.bytes_ += bytes - std::exchange(other_bytes_, bytes);
}

void Ledger::retain(const Node* node) {
  if (node == nullptr || references_[node]++ > 0) return;
  if (node->level > lowest_booked_level) {
    const Quarters& quarters = quarters_of(*node);
    std::size_t retained = 0;
    try {
      for (; retained < quarters.size(); ++retained) retain(quarters[retained].get());
    } catch (const std::bad_alloc&) {
      while (retained > 0) release(quarters[--retained].get());
      references_.erase(node);
      throw;
    }
  }
  bytes_ += booked_bytes(node);
}

void Ledger::release(const Node* node) {
  if (node == nullptr) return;
  const auto found = references_.find(node);
  if (--found->second > 0) return;
  references_.erase(found);
  bytes_ -= booked_bytes(node);
  if (node->level <= lowest_booked_level) return;
  for (const NodePtr& quarter : quarters_of(*node)) release(quarter.get());
}

}  // namespace life::sim
