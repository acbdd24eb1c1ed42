// Golly's .rule files: a @TABLE or a @TREE, with optional @COLORS and @NAMES.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rules/family.hpp"

namespace life {

// The name after @RULE, if the text opens with that.
std::optional<std::string> rule_file_name(std::string_view text);

// An error holds the line in `text`.
Result<Rule> read_rule_file(std::string_view text);

// The rule in the file that `find_rule` gives, or else WireWorld or Langtons-Ant, built in.
FamilyMatch parse_rule_file_name(std::string_view name, const RuleFinder& find_rule);

}  // namespace life
