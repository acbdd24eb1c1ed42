// Telling the rows of a picture from prose.
#pragma once

#include <string_view>

namespace life::formats {

// Mostly cells: one stray character makes a damaged row, not prose.
bool looks_like_row(std::string_view text);
bool has_live_cell(std::string_view row);

}  // namespace life::formats
