// The states of History rules. Odd states are alive; the even ones are dead, but remember.
#pragma once

#include <string_view>

#include "rules/rule.hpp"

namespace life {

inline constexpr int history_states = 7;
inline constexpr int super_states = 26;
inline constexpr State history_wall = 6;

bool has_history(const Rule& rule);

// `lives` is what the two-state rule says of the cell.
State next_history_state(State state, bool lives, bool near_wall);

// The History state that behaves like this state of a Super rule.
State history_state_of_super(State state);

// For states from 2 up.
Color history_color(State state);
std::string_view history_state_name(State state);

}  // namespace life
