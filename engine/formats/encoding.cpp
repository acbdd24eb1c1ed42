#include "formats/encoding.hpp"

#include <array>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace life {
namespace {

using namespace std::string_view_literals;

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
  const char32_t first = take_unit(bytes, encoding);
  const char32_t second = take_unit(bytes, encoding);
  return first != 0 && second != 0 && (first | second) < 0x80;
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

}  // namespace life
