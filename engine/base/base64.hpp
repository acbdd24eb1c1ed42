// Base64 (RFC 4648).
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace life {

std::string to_base64(std::string_view bytes);     // Padded, as data URLs need.
std::string to_base64url(std::string_view bytes);  // Not padded.

// Takes either alphabet, padded or not. Bits left over are ignored.
std::optional<std::string> from_base64(std::string_view text);

}  // namespace life
