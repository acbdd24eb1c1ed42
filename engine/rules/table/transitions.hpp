// Collects a table's transitions, with their images under its symmetries, into a Lookup.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <string_view>
#include <vector>

#include "rules/table/lookup.hpp"

namespace life::table {

using StateSet = std::bitset<256>;

struct Transition {
  std::array<StateSet, max_inputs> accepts;  // The cell, then its neighbours clockwise.
  State result = 0;
};

struct Neighborhood {
  std::string_view name;
  int neighbors;
  std::array<Neighbor, max_inputs> inputs;
  std::string_view symmetries;  // Their names, with spaces between.
};

const Neighborhood* find_neighborhood(std::string_view name);

class Transitions {
 public:
  // The symmetry must be one of the neighbourhood's.
  Transitions(int states, const Neighborhood& neighborhood, std::string_view symmetry);

  [[nodiscard]] std::size_t limit() const;
  [[nodiscard]] bool add(const Transition& transition);  // False once past the limit.
  Lookup finish();                                       // Cells that match nothing stay.

 private:
  using Order = std::array<std::uint8_t, max_inputs>;  // Which set each input takes.

  void append(const Transition& transition, const Order& order);

  Lookup lookup_;
  int neighbors_;
  bool permutes_;
  bool reflects_;
  int rotations_ = 1;
};

}  // namespace life::table
