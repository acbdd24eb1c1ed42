#include "rules/table/transitions.hpp"

#include <algorithm>
#include <utility>

#include "base/limits.hpp"

namespace life::table {
namespace {

using enum Neighbor;

constexpr std::array<Neighborhood, 4> neighborhoods{{
    {"Moore",
     8,
     {self, n, ne, e, se, s, sw, w, nw},
     "none rotate4 rotate8 reflect_horizontal rotate4reflect rotate8reflect permute"},
    {"vonNeumann", 4, {self, n, e, s, w}, "none rotate4 reflect_horizontal rotate4reflect permute"},
    {"hexagonal",
     6,
     {self, n, e, se, s, w, nw},
     "none rotate2 rotate3 rotate6 rotate6reflect permute"},
    {"oneDimensional", 2, {self, w, e}, "none reflect permute"},
}};

}  // namespace

const Neighborhood* find_neighborhood(std::string_view name) {
  const auto found = std::ranges::find(neighborhoods, name, &Neighborhood::name);
  return found == neighborhoods.end() ? nullptr : &*found;
}

Transitions::Transitions(int states, const Neighborhood& neighborhood, std::string_view symmetry)
    : neighbors_(neighborhood.neighbors),
      permutes_(symmetry == "permute" || symmetry == "reflect"),  // The same, for two neighbours.
      reflects_(symmetry.find("reflect") != std::string_view::npos) {
  if (symmetry.starts_with("rotate")) rotations_ = symmetry[6] - '0';
  lookup_.states = states;
  lookup_.inputs.assign(neighborhood.inputs.begin(), neighborhood.inputs.begin() + neighbors_ + 1);
}

std::size_t Transitions::limit() const {
  return std::min(limits::table_transitions, limits::table_transition_states / lookup_.states);
}

bool Transitions::add(const Transition& transition) {
  // Equal sets get one number, so that no image is listed twice.
  Order order{};
  for (int i = 1; i <= neighbors_; ++i) {
    order[i] = 1;
    while (transition.accepts[order[i]] != transition.accepts[i]) ++order[i];
  }
  const auto around = std::span{order}.subspan(1, neighbors_);
  const Order written = order;
  if (permutes_) {
    do {
      append(transition, order);
      std::ranges::next_permutation(around);
    } while (order != written);
    return lookup_.results.size() <= limit();
  }
  std::vector<Order> images;
  for (int image = 0; image < rotations_ * (reflects_ ? 2 : 1); ++image) {
    const int start = image * neighbors_ / rotations_;
    const int direction = image < rotations_ ? 1 : -1;
    for (int i = 0; i < neighbors_; ++i) {
      around[i] = written[1 + ((start + (direction * i)) % neighbors_)];
    }
    if (std::ranges::find(images, order) != images.end()) continue;
    images.push_back(order);
    append(transition, order);
  }
  return lookup_.results.size() <= limit();
}

void Transitions::append(const Transition& transition, const Order& order) {
  const std::size_t word = lookup_.results.size() / 64;
  const std::uint64_t bit = std::uint64_t{1} << (lookup_.results.size() % 64);
  lookup_.results.push_back(transition.result);
  lookup_.matches.resize(lookup_.match_index(word + 1, 0, 0));
  for (int input = 0; input <= neighbors_; ++input) {
    const StateSet& accepted = transition.accepts[order[input]];
    std::uint64_t* matches = &lookup_.matches[lookup_.match_index(word, input, 0)];
    for (int state = 0; state < lookup_.states; ++state) {
      if (accepted[state]) matches[state] |= bit;
    }
  }
}

Lookup Transitions::finish() {
  Transition stay;
  stay.accepts[1].set();
  for (int state = 0; state < lookup_.states; ++state) {
    stay.accepts[0].reset().set(state);
    stay.result = static_cast<State>(state);
    append(stay, {0, 1, 1, 1, 1, 1, 1, 1, 1});
  }
  grow_tree(lookup_);
  return std::move(lookup_);
}

}  // namespace life::table
