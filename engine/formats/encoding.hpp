// The encodings that editors and mail programs write, brought to UTF-8.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace life {

// Decodes UTF-16, UTF-32 and mail's quoted-printable. Gives nothing for other text, which is read
// in place.
std::optional<std::string> decode_text(std::string_view bytes);

// One line of valid UTF-8 with no control characters but tabs. Bytes that are not UTF-8 are taken
// for Windows-1252.
std::string clean_line(std::string_view text);

}  // namespace life
