#include "rules/table/section.hpp"

#include <algorithm>

namespace life::table {

std::vector<Section> sections_of(std::string_view text) {
  std::vector<Section> sections;
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  for (int number = 1; !text.empty(); ++number) {
    std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    line = trim(line.substr(0, line.find('#')));
    if (line.empty()) continue;
    if (line[0] == '@') {
      sections.push_back({{line, number}, {}});
    } else if (!sections.empty()) {
      sections.back().lines.push_back({line, number});
    }
  }
  return sections;
}

std::vector<std::string_view> words_of(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> words;
  for (auto start = text.find_first_not_of(separators); start != std::string_view::npos;) {
    const auto end = text.find_first_of(separators, start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return words;
}

std::optional<int> number_in(std::string_view word, int low, int high) {
  const auto number = take_count(word);
  if (!number || !word.empty() || *number < low || *number > high) return std::nullopt;
  return static_cast<int>(*number);
}

}  // namespace life::table
