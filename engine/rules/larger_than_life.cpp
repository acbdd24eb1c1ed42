#include "rules/larger_than_life.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "rules/ranged/ranged_rule.hpp"

namespace life {
namespace {

using ranged::Interval;

// Each method takes something from the front of the text, or says that it is not there.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  [[nodiscard]] std::string_view rest() const { return rest_; }

  // Letters match in either case. Each '%' stands for a number, which goes to the next place.
  bool take(std::string_view form, std::initializer_list<int*> places = {}) {
    Scanner ahead = *this;
    const auto* place = places.begin();
    for (const char& symbol : form) {
      if (symbol == '%' ? !ahead.take_number(**place++) : !life::take(ahead.rest_, {&symbol, 1})) {
        return false;
      }
    }
    *this = ahead;
    return true;
  }

 private:
  bool take_number(int& number) {
    const auto count = take_count(rest_);
    if (count) number = static_cast<int>(std::min<std::int64_t>(*count, 99'999'999));
    return count.has_value();
  }

  std::string_view rest_;
};

struct Spelling {
  int range = 0;
  int states = 0;
  int middle = 1;  // Whether the cell counts itself.
  bool is_hrot = false;
  std::vector<Interval> survival = {{}};
  std::vector<Interval> birth = {{}};
};

// As in "2,4-6", which may be empty.
std::vector<Interval> take_list(Scanner& text) {
  std::vector<Interval> list;
  for (int first = 0; text.take(list.empty() ? "%" : ",%", {&first});) {
    int last = 0;
    list.push_back({first, text.take("-%", {&last}) || text.take("..%", {&last}) ? last : first});
  }
  return list;
}

bool take_counts(Scanner& text, Spelling& rule) {
  Interval& s = rule.survival[0];
  Interval& b = rule.birth[0];
  const auto numbers = {&rule.range, &b.first, &b.last, &s.first, &s.last};
  if (text.take("%,%,%,%,%", numbers) || text.take("R%B%T%S%T%", numbers)) return true;
  if (!text.take("R%,C%", {&rule.range, &rule.states})) return false;
  if (text.take(",M%", {&rule.middle})) {
    return rule.middle <= 1 && text.take(",S%..%,B%..%", {&s.first, &s.last, &b.first, &b.last});
  }
  rule.is_hrot = true;
  rule.middle = 0;
  if (!text.take(",S")) return false;
  rule.survival = take_list(text);
  if (!text.take(",B")) return false;
  rule.birth = take_list(text);
  return true;
}

Result<char> take_shape(Scanner& text) {
  text.take(",");
  if (text.rest().empty()) return 'M';
  const std::string written = quote(text.rest());
  if (!text.take("N")) return bad_input("unexpected " + written + " after the birth counts");
  for (const char& letter : ranged::shape_letters) {
    if (text.rest().size() == 1 && text.take({&letter, 1})) return letter;
  }
  const char* kind = "this";
  for (const auto& [letter, name] : {std::pair{"L", "the triangular"},
                                     {"G", "the Gaussian"},
                                     {"W", "a weighted"},
                                     {"@", "a custom"}}) {
    if (Scanner{text}.take(letter)) kind = name;
  }
  return bad_input(std::string{"Lifeboat does not run "} + kind + " neighbourhood, " + written +
                   "; after N comes one of " + std::string{ranged::shape_letters});
}

// Sorts and merges the intervals.
Result<void> tidy(std::vector<Interval>& list, int highest, const std::string& role) {
  std::ranges::sort(list, {}, &Interval::first);
  std::vector<Interval> merged;
  for (const auto [first, last] : list) {
    if (first > last) return bad_input("an interval of " + role + " counts runs backward");
    if (last > highest) {
      return bad_input(role + " counts go up to " + std::to_string(highest) +
                       " in this neighbourhood");
    }
    if (merged.empty() || first > merged.back().last + 1) merged.push_back({first, last});
    merged.back().last = std::max(merged.back().last, last);
  }
  list = merged;
  return {};
}

std::string canonical_name(const Spelling& rule, char shape) {
  const auto counts = [&](const std::vector<Interval>& list) {
    std::string text;
    for (const auto [first, last] : list) {
      text += (text.empty() ? "" : ",") + std::to_string(first);
      if (!rule.is_hrot || first != last)
        text += (rule.is_hrot ? "-" : "..") + std::to_string(last);
    }
    return text;
  };
  std::string name = "R" + std::to_string(rule.range) + ",C";
  name += std::to_string(rule.is_hrot || rule.states > 2 ? rule.states : 0);
  if (!rule.is_hrot) name += rule.middle == 1 ? ",M1" : ",M0";
  name += ",S" + counts(rule.survival) + ",B" + counts(rule.birth);
  return rule.is_hrot && shape == 'M' ? name : name + ",N" + shape;
}

Result<Rule> rule_of(Spelling rule, char letter) {
  if (rule.range < 1 || rule.range > limits::rule_range) {
    const std::string cause = "the range must be from 1 to " + std::to_string(limits::rule_range);
    return rule.range < 1 ? bad_input(cause) : over_limit(cause);
  }
  if (rule.states > 256) return bad_input("a rule has at most 256 states");
  rule.states = std::max(rule.states, 2);
  const ranged::Shape shape{letter, rule.range};
  const int highest = shape.neighbors() + rule.middle;
  if (auto done = tidy(rule.survival, highest, "survival"); !done) return Failure{done.error()};
  if (auto done = tidy(rule.birth, highest, "birth"); !done) return Failure{done.error()};
  const std::string name = canonical_name(rule, letter);
  for (Interval& counts : rule.survival) {
    counts = {counts.first - rule.middle, counts.last - rule.middle};
  }
  return ranged::make_rule({name, shape, rule.states, rule.birth, rule.survival});
}

}  // namespace

FamilyMatch parse_larger_than_life(std::string_view name, const RuleFinder& /*find_rule*/) {
  Scanner text(name);
  Spelling rule;
  if (take_counts(text, rule)) {
    return take_shape(text).and_then([&](char letter) { return rule_of(rule, letter); });
  }
  if (!Scanner{name}.take("R%,", {&rule.range}) && !Scanner{name}.take("%,", {&rule.range})) {
    return std::nullopt;
  }
  return bad_input("expected a rule like R5,C0,M1,S34..58,B34..45,NM or R5,C2,S33-57,B34-45");
}

}  // namespace life
