#include "formats/reading/rle_header.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace life::formats {
namespace {

std::string_view after_separators(std::string_view text) {
  do {
    text = trim_start(text);
  } while (take(text, ",") || take(text, ";"));
  return text;
}

// Empty, taking nothing, unless `text` starts with `key =`.
std::string_view take_key(std::string_view& text) {
  std::string_view rest = text;
  const std::string_view key = take_while(rest, is_letter);
  rest = trim_start(rest);
  if (key.empty() || !take(rest, "=")) return {};
  text = trim_start(rest);
  return key;
}

// A rule may hold spaces and commas, so it runs until something else plainly starts.
std::string_view take_rule(std::string_view& text) {
  const std::string_view all = text;
  take_word(text);
  while (!text.empty()) {
    std::string_view ahead = after_separators(text);
    if (ahead.empty() || is_one_of(ahead.front(), "#[!") || !take_key(ahead).empty()) break;
    if (looks_like_runs(take_word(ahead))) break;
    text = ahead;
  }
  std::string_view rule = all.substr(0, all.size() - text.size());
  if (rule.ends_with(',') || rule.ends_with(';')) rule.remove_suffix(1);
  return rule;
}

}  // namespace

bool starts_with_field(std::string_view text, std::string_view key) {
  return take(text, key) && trim_start(text).starts_with('=');
}

Result<std::string_view> read_fields(const Line& line, RleHeader& header) {
  std::string_view text = line.text;
  while (true) {
    text = after_separators(text);
    const std::string key = to_lower(take_key(text));
    if (key.empty()) return text;
    if (key == "rule") {
      header.rule = line.part(take_rule(text));
    } else if (key == "x" || key == "y") {
      const auto size = take_integer(text);
      if (!size) return line.part(text).error("the header's " + key + " must be a number");
      (key == "x" ? header.width : header.height) = size;
    } else {
      take_while(text, [](char c) { return c != ',' && !is_space(c); });
    }
  }
}

bool looks_like_runs(std::string_view word) {
  const std::size_t end = word.find('!');
  const bool is_whole = end != std::string_view::npos;
  word = word.substr(0, end);
  const auto count = [&](bool (*matches)(char)) {
    return static_cast<std::size_t>(std::ranges::count_if(word, matches));
  };
  const std::size_t digits = count(is_digit);
  const std::size_t rows = count([](char c) { return c == '$'; });
  const std::size_t alive = count([](char c) { return c == 'o'; });
  const std::size_t plain = digits + rows + alive + count([](char c) { return c == 'b'; });
  const std::size_t capitals = count([](char c) { return c >= 'A' && c <= 'X'; });
  const std::size_t dots = count([](char c) { return c == '.'; });
  const bool is_long = word.size() > 20;
  if (alive > 0 && plain == word.size()) return digits + rows > 0 || is_long;
  const bool has_cells = alive > 0 || (capitals > 0 && (dots > 0 || is_whole || is_long));
  const std::size_t known = plain + capitals + dots;
  if (has_cells && known == word.size() && digits > 0 && (is_whole || is_long)) return true;
  // A few wrong characters make it a damaged pattern, not prose.
  return has_cells && rows > 0 && known * 4 >= word.size() * 3;
}

}  // namespace life::formats
