// Turns a Pattern's nodes into the store's and back. It remembers each pair, so after an edit
// only the nodes that changed are converted.
#pragma once

#include <cstddef>
#include <optional>
#include <unordered_map>
#include <vector>

#include "pattern/node.hpp"
#include "stepping/hashlife/meter.hpp"
#include "stepping/hashlife/store.hpp"

namespace life::hashlife {

class Converter {
 public:
  explicit Converter(Store& store) : store_(store) {}

  // Gives nothing if the meter ran out or the store has no room. The next call carries on.
  std::optional<Id> to_id(const NodePtr& node, Meter& meter);
  // The tree's level must be 5 or more.
  NodePtr to_node(Tree tree);

  [[nodiscard]] std::size_t bytes() const;
  // Must be called when a collection begins.
  void forget();

 private:
  std::optional<Id> convert(const NodePtr& node, Meter& meter);
  Id convert_leaf(const Node& leaf, Meter& meter);

  Store& store_;
  std::unordered_map<NodePtr, Id> ids_;
  std::unordered_map<Id, NodePtr> nodes_;
  // Pairs reach the map for the other direction only once it is needed.
  std::vector<const std::pair<const NodePtr, Id>*> not_in_nodes_;
  std::vector<const std::pair<const Id, NodePtr>*> not_in_ids_;
};

}  // namespace life::hashlife
