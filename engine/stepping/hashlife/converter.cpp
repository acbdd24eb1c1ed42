#include "stepping/hashlife/converter.hpp"

#include <array>
#include <cstdint>

namespace life::hashlife {
namespace {

constexpr int entry_cost = 100;
constexpr int packed_word_cost = 8;

// Of a Pattern's 32x32 leaf, in the format that takes most room: a byte for each cell.
constexpr int max_block_words = leaf_side * leaf_side / sizeof(std::uint64_t);
constexpr int max_block_leaves = max_block_words / 2;

std::uintptr_t key_of(const NodePtr& node) { return reinterpret_cast<std::uintptr_t>(node.get()); }

}  // namespace

std::optional<Id> Converter::to_id(const NodePtr& node, Meter& meter) {
  while (indexed_by_node_ < entries_.size()) {
    if (meter.exhausted()) return std::nullopt;
    index_next_by_node();
    meter.charge(entry_cost);
  }
  return convert(node, meter);
}

std::optional<Id> Converter::convert(const NodePtr& node, Meter& meter) {
  if (!node) return empty;
  if (const Id* const known = ids_by_node_.find(key_of(node))) return *known;
  std::array<Id, 4> quarters{};
  for (int i = 0; i < 4 && node->level > leaf_level; ++i) {
    const std::optional<Id> quarter = convert(life::quarters_of(*node)[i], meter);
    if (!quarter) return std::nullopt;
    quarters[i] = *quarter;
  }
  if (meter.exhausted() || !store_.has_room()) return std::nullopt;
  const Id id = node->level == leaf_level
                    ? convert_leaf(*node, meter)
                    : store_.join(Quad::of(quarters[0], quarters[1], quarters[2], quarters[3]));
  remember(node, id);
  index_next_by_node();
  meter.charge(entry_cost);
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
  forgotten_.clear();
  for (; indexed_by_id_ < entries_.size(); ++indexed_by_id_) {
    entries_by_id_.set(entries_[indexed_by_id_].id, indexed_by_id_);
  }
  if (const std::uint32_t* const known = entries_by_id_.find(tree.id)) return entries_[*known].node;
  NodePtr node;
  if (tree.level == leaf_level) {
    node = make_leaf(Block{store_, tree}.planes());
  } else {
    Quarters quarters;
    for (int i = 0; i < 4; ++i) quarters[i] = to_node(store_.quarter(tree, i));
    node = make_branch(std::move(quarters));
  }
  remember(node, tree.id);
  return node;
}

void Converter::remember(const NodePtr& node, Id id) {
  entries_.push_back({node, id});
  bytes_ += node_bytes(node->level, store_.format().shape().planes);
}

void Converter::index_next_by_node() {
  const Entry& entry = entries_[indexed_by_node_];
  ids_by_node_.set(key_of(entry.node), entry.id);
  ++indexed_by_node_;
}

std::size_t Converter::node_bytes(int level, int planes) {
  constexpr std::size_t allocation = 32;  // The counts of references, and the heap's own header.
  constexpr std::size_t entry = 2 * sizeof(Entry);
  if (level > leaf_level) return sizeof(Branch) + allocation + entry;
  return sizeof(Leaf) + (planes * sizeof(Plane)) + (allocation * 3 / 2) + entry;
}

void Converter::forget() {
  if (entries_.empty()) return;
  forgotten_.clear();
  forgotten_.swap(entries_);
  ids_by_node_ = {};
  entries_by_id_ = {};
  bytes_ = indexed_by_node_ = indexed_by_id_ = 0;
}

// From the top down, so that each entry frees only its own node.
void Converter::release(Meter& meter) {
  for (; !forgotten_.empty() && !meter.exhausted(); forgotten_.pop_back()) meter.charge(entry_cost);
}

}  // namespace life::hashlife
