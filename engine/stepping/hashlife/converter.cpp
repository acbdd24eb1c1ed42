#include "stepping/hashlife/converter.hpp"

#include <array>
#include <cstdint>

namespace life::hashlife {
namespace {

constexpr int pair_cost = 120;
constexpr int packed_word_cost = 8;

// Of a Pattern's 32x32 leaf, in the format that takes most room: a byte for each cell.
constexpr int max_block_words = leaf_side * leaf_side / sizeof(std::uint64_t);
constexpr int max_block_leaves = max_block_words / 2;

}  // namespace

std::optional<Id> Converter::to_id(const NodePtr& node, Meter& meter) {
  for (; !not_in_ids_.empty(); not_in_ids_.pop_back()) {
    if (meter.exhausted()) return std::nullopt;
    ids_.emplace(not_in_ids_.back()->second, not_in_ids_.back()->first);
    meter.charge(pair_cost);
  }
  return convert(node, meter);
}

std::optional<Id> Converter::convert(const NodePtr& node, Meter& meter) {
  if (!node) return empty;
  if (const auto known = ids_.find(node); known != ids_.end()) return known->second;
  std::array<Id, 4> quarters{};
  for (int i = 0; i < 4 && node->level > leaf_level; ++i) {
    const std::optional<Id> quarter = convert(quarters_of(*node)[i], meter);
    if (!quarter) return std::nullopt;
    quarters[i] = *quarter;
  }
  if (meter.exhausted() || !store_.has_room()) return std::nullopt;
  const Id id = node->level == leaf_level
                    ? convert_leaf(*node, meter)
                    : store_.join(Quad::of(quarters[0], quarters[1], quarters[2], quarters[3]));
  not_in_nodes_.push_back(&*ids_.emplace(node, id).first);
  meter.charge(pair_cost);
  return id;
}

Id Converter::convert_leaf(const Node& leaf, Meter& meter) {
  const LeafShape& shape = store_.format().shape();
  const int side = 1 << shape.level;
  std::array<std::uint64_t, max_block_words> words;
  std::uint64_t* next = words.data();
  for (int y = 0; y < leaf_side; y += side) {
    for (int x = 0; x < leaf_side; x += side, next += shape.words) {
      store_.format().pack(planes_of(&leaf), x, y, next);
    }
  }
  meter.charge((next - words.data()) * packed_word_cost);

  int across = leaf_side / side;
  std::array<Id, max_block_leaves> ids;
  store_.leaves().intern(words.data(), across * across, ids.data());
  for (; across > 1; across /= 2) {
    std::array<Quad, max_block_leaves / 4> keys;
    int count = 0;
    for (int y = 0; y < across; y += 2) {
      for (int at = y * across; at < (y + 1) * across; at += 2) {
        keys[count++] = Quad::of(ids[at], ids[at + 1], ids[at + across], ids[at + across + 1]);
      }
    }
    store_.branches().intern(keys.data(), count, ids.data());
  }
  return ids.front();
}

NodePtr Converter::to_node(Tree tree) {
  if (tree.id == empty) return nullptr;
  for (; !not_in_nodes_.empty(); not_in_nodes_.pop_back()) {
    nodes_.emplace(not_in_nodes_.back()->second, not_in_nodes_.back()->first);
  }
  if (const auto known = nodes_.find(tree.id); known != nodes_.end()) return known->second;
  NodePtr node;
  if (tree.level == leaf_level) {
    node = make_leaf(Block{store_, tree}.planes());
  } else {
    Quarters quarters;
    for (int i = 0; i < 4; ++i) quarters[i] = to_node(store_.quarter(tree, i));
    node = make_branch(std::move(quarters));
  }
  not_in_ids_.push_back(&*nodes_.emplace(tree.id, node).first);
  return node;
}

// It includes the nodes, which nothing else may be keeping alive.
std::size_t Converter::bytes() const {
  constexpr std::size_t entry_bytes = 200;
  return (ids_.size() + nodes_.size()) * entry_bytes;
}

void Converter::forget() {
  not_in_nodes_ = decltype(not_in_nodes_){};
  not_in_ids_ = decltype(not_in_ids_){};
  ids_ = decltype(ids_){};
  nodes_ = decltype(nodes_){};
}

}  // namespace life::hashlife
