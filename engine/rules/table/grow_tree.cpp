#include <algorithm>
#include <bit>
#include <string>
#include <unordered_map>
#include <utility>

#include "rules/table/lookup.hpp"

namespace life::table {
namespace {

// In operations on words. This many take a few hundredths of a second, and bound the memory.
constexpr std::int64_t effort = 24'000'000;
constexpr std::int64_t search_cost = 24;

template <class Item>
std::string key_of(std::size_t input, const std::vector<Item>& items) {
  std::string key(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item));
  return key += static_cast<char>(input);
}

// A node follows from the transitions that the inputs before it have left in the running.
class Grower {
 public:
  using Transitions = std::vector<std::uint64_t>;

  explicit Grower(const Lookup& lookup)
      : lookup_(lookup),
        words_((lookup.results.size() + 63) / 64),
        certain_(lookup.inputs.size() + 1, Transitions(words_, ~std::uint64_t{0})) {
    for (std::size_t input = lookup.inputs.size(); input-- > 0;) {
      certain_[input] = certain_[input + 1];
      for (int state = 0; state < lookup.states; ++state) narrow(certain_[input], input, state);
    }
  }

  [[nodiscard]] bool gave_up() const { return spent_ > effort; }
  std::uint32_t root() { return node(0, certain_.back()); }
  std::vector<std::uint32_t> take_tree() { return std::move(tree_); }

 private:
  void narrow(Transitions& transitions, std::size_t input, int state) const {
    for (std::size_t word = 0; word < transitions.size(); ++word) {
      transitions[word] &= lookup_.matches[lookup_.match_index(word, input, state)];
    }
  }

  // Nothing after a transition that is sure to match can be chosen.
  void drop_shadowed(Transitions& transitions, std::size_t input) const {
    for (std::size_t word = 0; word < transitions.size(); ++word) {
      const std::uint64_t sure = transitions[word] & certain_[input][word];
      if (sure == 0) continue;
      transitions[word] &= sure ^ (sure - 1);
      transitions.resize(word + 1);
    }
  }

  std::uint32_t node(std::size_t input, Transitions running) {
    spent_ += search_cost + (2 * std::ssize(running));
    if (gave_up()) return 0;
    drop_shadowed(running, input);
    if (input == lookup_.inputs.size()) {
      return lookup_.results[((running.size() - 1) * 64) + std::countr_zero(running.back())];
    }
    std::string key = key_of(input, running);
    if (const auto found = by_transitions_.find(key); found != by_transitions_.end()) {
      return found->second;
    }
    std::vector<std::uint32_t> entries(lookup_.states);
    for (int state = 0; state < lookup_.states; ++state) {
      Transitions narrowed = running;
      narrow(narrowed, input, state);
      entries[state] = node(input + 1, std::move(narrowed));
    }
    const auto [same, is_new] = by_entries_.try_emplace(key_of(input, entries), tree_.size());
    if (is_new) tree_.insert(tree_.end(), entries.begin(), entries.end());
    return by_transitions_[key] = same->second;
  }

  const Lookup& lookup_;
  std::size_t words_;
  std::vector<Transitions> certain_;  // For each input: those that accept anything from there on.
  std::unordered_map<std::string, std::uint32_t> by_transitions_;
  std::unordered_map<std::string, std::uint32_t> by_entries_;
  std::vector<std::uint32_t> tree_;
  std::int64_t spent_ = 0;
};

}  // namespace

void grow_tree(Lookup& lookup) {
  Grower grower(lookup);
  const std::uint32_t root = grower.root();
  if (grower.gave_up()) return;
  lookup.root = root;
  lookup.tree = grower.take_tree();
  lookup.matches = std::vector<std::uint64_t>{};
  lookup.results = std::vector<State>{};
}

}  // namespace life::table
