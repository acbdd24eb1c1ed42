#include "base/base64.hpp"

#include "base/text.hpp"

namespace life {
namespace {

constexpr std::string_view shared_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

std::string encode(std::string_view bytes, std::string_view last_digits) {
  const std::string digits = std::string{shared_digits}.append(last_digits);
  std::string text;
  unsigned pending = 0;
  unsigned bits = 0;
  for (const char byte : bytes) {
    pending = (pending << 8U) | static_cast<unsigned char>(byte);
    for (bits += 8; bits >= 6; bits -= 6) text += digits[(pending >> (bits - 6)) % 64];
  }
  if (bits > 0) text += digits[(pending << (6 - bits)) % 64];
  return text;
}

std::optional<unsigned> value_of(char digit) {
  if (is_upper(digit)) return digit - 'A';
  if (is_lower(digit)) return digit - 'a' + 26;
  if (is_digit(digit)) return digit - '0' + 52;
  if (digit == '+' || digit == '-') return 62;
  if (digit == '/' || digit == '_') return 63;
  return std::nullopt;
}

}  // namespace

std::string to_base64(std::string_view bytes) {
  std::string text = encode(bytes, "+/");
  while (text.size() % 4 != 0) text += '=';
  return text;
}

std::string to_base64url(std::string_view bytes) { return encode(bytes, "-_"); }

std::optional<std::string> from_base64(std::string_view text) {
  while (text.ends_with('=')) text.remove_suffix(1);
  std::string bytes;
  unsigned pending = 0;
  unsigned bits = 0;
  for (const char digit : text) {
    const auto value = value_of(digit);
    if (!value) return std::nullopt;
    pending = (pending << 6U) | *value;
    bits += 6;
    if (bits < 8) continue;
    bits -= 8;
    bytes += static_cast<char>(pending >> bits);
  }
  return bytes;
}

}  // namespace life
