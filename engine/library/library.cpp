#include "library/library.hpp"

#include <array>

#include "base/text.hpp"
#include "formats/read.hpp"

namespace life {
namespace {

bool is_called(const Classic& classic, const std::string& key) {
  if (name_key(classic.name) == key) return true;
  for (std::string_view rest = classic.aliases; !rest.empty(); take(rest, ",")) {
    if (name_key(take_while(rest, [](char c) { return c != ','; })) == key) return true;
  }
  return false;
}

bool mentions_all(std::string_view text, std::string_view query) {
  const std::string keys = name_key(text);
  while (!trim(query).empty()) {
    if (keys.find(name_key(take_word(query))) == std::string::npos) return false;
  }
  return true;
}

enum class Match : std::uint8_t { whole_name, part_of_name, elsewhere, none };

Match match_of(const Classic& classic, std::string_view query) {
  if (is_called(classic, name_key(query))) return Match::whole_name;
  std::string text{classic.name};
  text += classic.aliases;
  if (mentions_all(text, query)) return Match::part_of_name;
  text += title_of(classic.category);
  text += classic.description;
  text += credit_of(classic);
  text += classic.rule;
  return mentions_all(text, query) ? Match::elsewhere : Match::none;
}

}  // namespace

std::string_view title_of(Category category) {
  constexpr std::array<std::string_view, category_count> titles{
      "Still lifes", "Oscillators", "Spaceships", "Guns",
      "Puffers",     "Methuselahs", "Growth",     "Other rules"};
  return titles[static_cast<std::size_t>(category)];
}

const Classic* find_classic(std::string_view name) {
  constexpr std::size_t longest_name = 100;  // Callers also pass whole pattern files.
  if (name.size() > longest_name) return nullptr;
  const std::string key = name_key(name);
  for (const Classic& classic : classics()) {
    if (is_called(classic, key)) return &classic;
  }
  return nullptr;
}

std::vector<const Classic*> search_classics(std::string_view query) {
  std::array<std::vector<const Classic*>, 4> by_match;
  for (const Classic& classic : classics()) {
    by_match[static_cast<std::size_t>(match_of(classic, query))].push_back(&classic);
  }
  auto& [found, by_name, elsewhere, rest] = by_match;
  found.insert(found.end(), by_name.begin(), by_name.end());
  found.insert(found.end(), elsewhere.begin(), elsewhere.end());
  return found;
}

std::string credit_of(const Classic& classic) {
  std::string credit{classic.discoverer};
  if (classic.year != 0) credit += (credit.empty() ? "" : ", ") + std::to_string(classic.year);
  return credit;
}

Document document_of(const Classic& classic) {
  std::string text = "x = 0, y = 0, rule = ";
  text += classic.rule.empty() ? "B3/S23" : classic.rule;
  text += '\n';
  text += classic.cells;
  text += '!';
  Document document = read_pattern(text).value_or(Reading{}).document;
  if (const std::optional<Rect> bounds = document.pattern.bounds()) {
    const Point centre = bounds->corner() + Point{bounds->width / 2, bounds->height / 2};
    document.pattern = document.pattern.translated(Point{} - centre);
  }
  document.name = classic.name;
  document.author = credit_of(classic);
  document.comments = {std::string{classic.description}};
  return document;
}

}  // namespace life
