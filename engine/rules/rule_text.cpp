#include "rules/rule_text.hpp"

#include <array>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "rules/family.hpp"
#include "rules/larger_than_life.hpp"
#include "rules/named_rules.hpp"
#include "rules/near_rule.hpp"
#include "rules/rule_file.hpp"
#include "rules/world_text.hpp"

namespace life {
namespace {

// Common names come last, so that someone's own `Maze.rule` is the one that runs.
constexpr auto families = std::to_array<RuleFamily>({
    parse_larger_than_life,
    parse_near_rule,
    parse_rule_file_name,
    parse_named_rule,
});

std::string without_spaces(std::string_view text) {
  std::string joined;
  while (!text.empty()) joined += take_word(text);
  return joined;
}

}  // namespace

Result<Rule> parse_rule_name(std::string_view name, const RuleFinder& find_rule) {
  if (name.empty()) return bad_input("the rule is empty; Life is B3/S23");
  std::optional<Error> error;
  for (const RuleFamily family : families) {
    const FamilyMatch match = family(name, find_rule);
    if (match && *match) return *match;
    if (match && !error) error = match->error();
  }
  if (!error) return bad_input("unknown rule " + quote(name));
  error->message = "rule " + quote(name) + ": " + error->message;
  return Failure{*error};
}

Result<RuleAndWorld> parse_rule(std::string_view text, const RuleFinder& find_rule) {
  if (text.size() > limits::rule_text_bytes) {
    return over_limit("a rule may have at most " + std::to_string(limits::rule_text_bytes) +
                      " characters");
  }
  const std::string joined = without_spaces(text);
  const std::size_t colon = joined.find(':');
  const bool has_suffix = colon != std::string::npos;
  const auto rule = parse_rule_name(joined.substr(0, colon), find_rule);
  if (!rule) return Failure{rule.error()};
  const auto asked = parse_world(has_suffix ? joined.substr(colon + 1) : "");
  if (!asked) return Failure{asked.error()};
  const auto world = (*rule)->fit(*asked);
  if (!world) return Failure{world.error()};
  return RuleAndWorld{*rule, *world, has_suffix};
}

std::string to_string(const Rule& rule, const World& world) {
  return rule->name() + suffix_of(world);
}

}  // namespace life
