// The lines of a .rule file, and the readers of the sections that say how cells change.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/text.hpp"
#include "rules/table/lookup.hpp"

namespace life::table {

struct Line {
  std::string_view text;  // Trimmed, without its comment, and never empty.
  int number = 0;

  [[nodiscard]] Failure refuse(const std::string& cause) const { return bad_input(cause, number); }
};

struct Section {
  Line heading;  // Such as "@TABLE".
  std::vector<Line> lines;
};

// What comes before the first heading is left out.
std::vector<Section> sections_of(std::string_view text);

std::vector<std::string_view> words_of(std::string_view text, std::string_view separators = " \t");
// Nothing unless the word is a whole number from `low` to `high`.
std::optional<int> number_in(std::string_view word, int low, int high);

Result<Lookup> read_table(const Section& section);
Result<Lookup> read_tree(const Section& section);

}  // namespace life::table
