// Alan Hensel's letters for the arrangements of neighbours, up to rotation and reflection.
#pragma once

#include <string_view>

namespace life {

// In alphabetical order. Counts 0 and 8 have none.
std::string_view hensel_letters(int count);

// For an index of a NeighborhoodTable: where its letter is in `hensel_letters`, or 0 if none.
int hensel_class(unsigned neighborhood);

}  // namespace life
