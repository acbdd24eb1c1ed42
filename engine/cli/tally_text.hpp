// Counts of objects as tables for people to read.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/tally_json.hpp"

namespace life::cli {

std::string object_line(std::uint64_t count, const std::string& apgcode, const std::string& name);

// Objects are named only if the rule is known.
std::string text_of(const SearchResult& result, const std::optional<Rule>& rule);

}  // namespace life::cli
