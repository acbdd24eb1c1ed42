// The encodings that editors and mail programs write, brought to UTF-8.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace life {

// Decodes UTF-16, UTF-32 and mail's quoted-printable. Gives nothing for other text, which is read
// in place.
std::optional<std::string> decode_text(std::string_view bytes);

}  // namespace life
