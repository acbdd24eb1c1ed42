// Notations that spell out a whole table: `MAP` with base64, and Wolfram's `W30`.
#pragma once

#include <string>
#include <string_view>

#include "rules/near_rule.hpp"

namespace life {

NearMatch parse_map(std::string_view name);
std::string map_name(const NearRule& rule);

}  // namespace life
