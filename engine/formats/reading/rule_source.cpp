#include "formats/reading/rule_source.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/reading/lines.hpp"
#include "formats/reading/rle_header.hpp"
#include "rules/rule_file.hpp"

namespace life::formats {
namespace {

bool take_comment_mark(std::string_view& line) { return take(line, "#| ") || take(line, "#|"); }

std::string from_comments(Lines lines) {
  std::string source;
  for (std::string_view line = lines->text; take_comment_mark(line); line = lines->text) {
    source.append(line) += '\n';
    lines.next();
  }
  return source;
}

// A rule's description may hold patterns; after its table, a pattern ends it.
Lines end_of_rule(Lines lines) {
  bool has_table = false;
  for (lines.next(); !lines.done() && !lines->is_fence; lines.next()) {
    const std::string_view line = lines->text;
    if (line.starts_with("@RULE") || (has_table && starts_with_field(line, "x"))) break;
    has_table = has_table || line.starts_with("@TABLE") || line.starts_with("@TREE");
  }
  return lines;
}

std::string from_section(Lines lines) {
  const char* const end = end_of_rule(lines).position();
  if (lines->column == 1) return {lines.position(), end};  // Not quoted: keep it byte for byte.
  std::string source;
  for (; !lines.done() && lines.position() != end; lines.next()) source.append(lines->text) += '\n';
  return source;
}

}  // namespace

std::optional<std::string> find_rule_source(std::string_view text, std::string_view name) {
  if (text.find("@RULE") == std::string_view::npos) return std::nullopt;
  for (Lines lines{text}; !lines.done(); lines.next()) {
    std::string_view line = lines->text;
    const bool is_commented = take_comment_mark(line);
    if (rule_file_name(line) == name)
      return is_commented ? from_comments(lines) : from_section(lines);
  }
  return std::nullopt;
}

std::string as_comments(std::string_view source) {
  std::string text;
  while (!source.empty()) {
    const std::string_view line = source.substr(0, source.find_first_of("\r\n"));
    text.append(line.empty() ? "#|" : "#| ").append(line) += '\n';
    source.remove_prefix(line.size());
    source.remove_prefix(source.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, source.size()));
  }
  return text;
}

}  // namespace life::formats
