// Quick estimates of how much a board repeats itself, which is what HashLife lives on.
#pragma once

#include "pattern/pattern.hpp"

namespace life::automatic {

// Whether most cells lie in nodes that the tree shares, as in a large macrocell file.
bool is_mostly_shared(const Pattern& pattern);

// In a sample of 8x8 squares, the share of the cells whose square was already seen elsewhere.
double repeated_share(const Pattern& pattern);

}  // namespace life::automatic
