#include "base/unicode.hpp"

#include <array>
#include <optional>

namespace life {
namespace {

constexpr char32_t replacement = 0xFFFD;

// Windows-1252 from 0x80 to 0x9F; elsewhere it agrees with Unicode.
constexpr std::u16string_view windows_1252 =
    u"\u20AC\uFFFD\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\uFFFD\u017D"
    u"\uFFFD\uFFFD\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\uFFFD"
    u"\u017E\u0178";

bool is_character(char32_t code) { return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF); }

std::size_t utf8_length(char32_t code) {
  if (code < 0x80) return 1;
  if (code < 0x800) return 2;
  return code < 0x10000 ? 3 : 4;
}

std::optional<char32_t> take_utf8(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const std::size_t length = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  if (lead < 0xC0 || lead >= 0xF8 || text.size() < length) return std::nullopt;
  char32_t code = lead & (0x7FU >> length);
  for (const char c : text.substr(1, length - 1)) {
    const auto byte = static_cast<unsigned char>(c);
    if ((byte & 0xC0U) != 0x80) return std::nullopt;
    code = (code << 6U) | (byte & 0x3FU);
  }
  if (!is_character(code) || utf8_length(code) != length) return std::nullopt;
  text.remove_prefix(length);
  return code;
}

char32_t take_character(std::string_view& text) {
  if (const auto code = take_utf8(text)) return *code;
  const auto byte = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  return byte >= 0x80 && byte < 0xA0 ? windows_1252[byte - 0x80] : byte;
}

}  // namespace

void append_utf8(std::string& text, char32_t code) {
  if (!is_character(code)) code = replacement;
  constexpr std::array<unsigned, 4> leads = {0, 0xC0, 0xE0, 0xF0};
  const std::size_t tail = utf8_length(code) - 1;
  text += static_cast<char>(leads[tail] | (code >> (6 * tail)));
  for (std::size_t i = tail; i-- > 0;) text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
}

std::string clean_line(std::string_view text) {
  std::string line;
  while (!text.empty()) {
    const char32_t code = take_character(text);
    const bool is_control = (code < ' ' && code != '\t') || (code >= 0x7F && code < 0xA0);
    append_utf8(line, is_control ? ' ' : code);
  }
  return line;
}

}  // namespace life
