#include <climits>

#include "rules/table/section.hpp"

namespace life::table {
namespace {

class TreeReader {
 public:
  Result<void> read(const Line& line) {
    const auto words = words_of(line.text, " \t=");
    if (words.size() == 2 && !is_digit(words[0][0]) && depths_.empty()) {
      return read_setting(line, words[0], words[1]);
    }
    if (states_ == 0 || lookup_.inputs.empty() || nodes_ == 0) {
      return line.refuse("num_states, num_neighbors and num_nodes must come first");
    }
    const auto depth = words.empty() ? std::nullopt : number_in(words[0], 1, root_depth());
    if (!depth || std::ssize(words) != states_ + 1) {
      return line.refuse("a node is a depth and " + std::to_string(states_) + " entries");
    }
    for (const std::string_view word : std::span{words}.subspan(1)) {
      const auto entry = number_in(word, 0, (*depth == 1 ? states_ : nodes_read()) - 1);
      if (!entry || (*depth > 1 && depths_[*entry] != *depth - 1)) {
        return line.refuse(quote(word) + " is not " +
                           (*depth == 1 ? "a state" : "an earlier node of the depth below"));
      }
      lookup_.tree.push_back(*depth == 1 ? *entry : *entry * states_);
    }
    depths_.push_back(*depth);
    return {};
  }

  Result<Lookup> finish(const Line& last) {
    if (nodes_read() != nodes_ || depths_.empty()) {
      return last.refuse("the tree has " + std::to_string(nodes_read()) +
                         " nodes, but num_nodes is " + std::to_string(nodes_));
    }
    if (depths_.back() != root_depth()) {
      return last.refuse("the last node must have depth " + std::to_string(root_depth()));
    }
    lookup_.states = states_;
    lookup_.root = (nodes_ - 1) * states_;
    return std::move(lookup_);
  }

 private:
  [[nodiscard]] int root_depth() const { return static_cast<int>(lookup_.inputs.size()); }
  [[nodiscard]] int nodes_read() const { return static_cast<int>(depths_.size()); }

  Result<void> read_setting(const Line& line, std::string_view key, std::string_view value) {
    using enum Neighbor;
    if (key == "num_states") {
      states_ = number_in(value, 2, 256).value_or(0);
      if (states_ == 0) return line.refuse("num_states must be from 2 to 256");
    } else if (key == "num_neighbors") {
      if (value != "4" && value != "8") return line.refuse("num_neighbors must be 4 or 8");
      lookup_.inputs = {nw, ne, sw, se, n, w, e, s, self};
      if (value == "4") lookup_.inputs = {n, w, e, s, self};
    } else if (key == "num_nodes") {
      nodes_ = number_in(value, 1, INT_MAX).value_or(0);
      if (nodes_ == 0) return line.refuse("num_nodes must be a positive number");
    } else {
      return line.refuse("unknown setting " + quote(key));
    }
    return {};
  }

  Lookup lookup_;
  int states_ = 0;
  int nodes_ = 0;
  std::vector<int> depths_;
};

}  // namespace

Result<Lookup> read_tree(const Section& section) {
  TreeReader reader;
  for (const Line& line : section.lines) {
    if (auto done = reader.read(line); !done) return Failure{done.error()};
  }
  return reader.finish(section.lines.empty() ? section.heading : section.lines.back());
}

}  // namespace life::table
