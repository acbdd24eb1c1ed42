// Rules that people know by name. `parse_rule` takes these names in any case and spacing.
#pragma once

#include <span>
#include <string_view>

#include "rules/family.hpp"

namespace life {

struct NamedRule {
  std::string_view name;
  std::string_view rule;  // Canonical.
  std::string_view description;
};

std::span<const NamedRule> named_rules();  // Life comes first.
const NamedRule* find_named_rule(const Rule& rule);
const NamedRule* find_named_rule(std::string_view name);

FamilyMatch parse_named_rule(std::string_view name, const RuleFinder& find_rule);

}  // namespace life
