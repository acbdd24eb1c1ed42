// The `x = 3, y = 3, rule = B3/S23` line of an RLE file, in any case, order and spacing.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "formats/reading/lines.hpp"

namespace life::formats {

struct RleHeader {
  std::optional<std::int64_t> width;  // As claimed: never allocate or clip by these.
  std::optional<std::int64_t> height;
  std::optional<Line> rule;
};

// Whether `text` starts with `key =`.
bool starts_with_field(std::string_view text, std::string_view key);

// Reads fields into `header`, and gives the rest of the line, where cells may follow.
Result<std::string_view> read_fields(const Line& line, RleHeader& header);

// Whether a word is more likely RLE cells than prose or part of a rule.
bool looks_like_runs(std::string_view word);

}  // namespace life::formats
