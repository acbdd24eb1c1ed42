// Edits. Each returns a new Pattern that shares what it can with the old one.
#pragma once

#include <cstdint>

#include "pattern/pattern.hpp"

namespace life {

// What happens at each cell where the second pattern is not in state 0.
enum class Blend : std::uint8_t {
  over,    // It takes the second pattern's state.
  toggle,  // It takes that state if it was 0, and becomes 0 otherwise.
  erase,   // It becomes 0.
  keep,    // It stays, and all other cells become 0.
};

Pattern blended(const Pattern& base, const Pattern& other, Blend blend);

Pattern solid(const Rect& area, State state = 1);
Pattern cropped(const Pattern& pattern, const Rect& area);
Pattern filled(const Pattern& pattern, const Rect& area, State state);  // State 0 clears.
Pattern inverted(const Pattern& pattern, const Rect& area);

}  // namespace life
