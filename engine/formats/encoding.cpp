#include "formats/encoding.hpp"

#include <array>

#include "base/text.hpp"

namespace life {
namespace {

using namespace std::string_view_literals;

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

void append_utf8(std::string& text, char32_t code) {
  if (!is_character(code)) code = replacement;
  constexpr std::array<unsigned, 4> leads = {0, 0xC0, 0xE0, 0xF0};
  const std::size_t tail = utf8_length(code) - 1;
  text += static_cast<char>(leads[tail] | (code >> (6 * tail)));
  for (std::size_t i = tail; i-- > 0;) text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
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

struct WideEncoding {
  std::string_view mark;
  std::size_t width;
  bool big_endian;
};

constexpr std::array<WideEncoding, 4> wide_encodings = {{
    {"\xFF\xFE\0\0"sv, 4, false},
    {"\0\0\xFE\xFF"sv, 4, true},
    {"\xFF\xFE"sv, 2, false},
    {"\xFE\xFF"sv, 2, true},
}};

char32_t take_unit(std::string_view& bytes, const WideEncoding& encoding) {
  char32_t unit = 0;
  for (std::size_t i = 0; i < encoding.width; ++i) {
    const char byte = bytes[encoding.big_endian ? i : encoding.width - 1 - i];
    unit = (unit << 8U) | static_cast<unsigned char>(byte);
  }
  bytes.remove_prefix(encoding.width);
  return unit;
}

// With no mark, the first two characters must be ASCII.
bool starts_like(std::string_view bytes, const WideEncoding& encoding) {
  if (bytes.size() < 2 * encoding.width) return false;
  const auto is_ascii = [](char32_t unit) { return unit > 0 && unit < 0x80; };
  return is_ascii(take_unit(bytes, encoding)) && is_ascii(take_unit(bytes, encoding));
}

std::string decode_wide(std::string_view bytes, const WideEncoding& encoding) {
  std::string text;
  while (bytes.size() >= encoding.width) {
    char32_t code = take_unit(bytes, encoding);
    if (code / 0x400 == 0xD800 / 0x400 && bytes.size() >= encoding.width) {
      std::string_view rest = bytes;
      if (const char32_t low = take_unit(rest, encoding); low / 0x400 == 0xDC00 / 0x400) {
        code = 0x10000 + (code % 0x400 * 0x400) + (low % 0x400);
        bytes = rest;
      }
    }
    append_utf8(text, code);
  }
  return text;
}

bool is_quoted_printable(std::string_view text) {
  const std::string_view start = text.substr(0, 65536);
  return start.find("x =3D ") != std::string_view::npos ||
         start.find("x=3D") != std::string_view::npos;
}

std::string decode_quoted_printable(std::string_view text) {
  constexpr std::string_view hex = "0123456789ABCDEF";
  std::string decoded;
  while (!text.empty()) {
    if (take(text, "=\r\n") || take(text, "=\n")) continue;
    const bool is_escape =
        text.size() >= 3 && text[0] == '=' && is_one_of(text[1], hex) && is_one_of(text[2], hex);
    decoded +=
        is_escape ? static_cast<char>((hex.find(text[1]) * 16) + hex.find(text[2])) : text[0];
    text.remove_prefix(is_escape ? 3 : 1);
  }
  return decoded;
}

}  // namespace

std::optional<std::string> decode_text(std::string_view bytes) {
  for (const WideEncoding& encoding : wide_encodings) {
    if (bytes.starts_with(encoding.mark) || starts_like(bytes, encoding)) {
      return decode_wide(bytes, encoding);
    }
  }
  // A file that opens as patterns do is no mail, whatever its comments hold.
  const bool is_plain_file = !bytes.empty() && is_one_of(bytes.front(), "#![");
  if (!is_plain_file && is_quoted_printable(bytes)) return decode_quoted_printable(bytes);
  return std::nullopt;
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
