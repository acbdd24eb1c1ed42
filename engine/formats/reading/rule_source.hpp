// Finds a `.rule` file that travels with a pattern: after its RLE, in another code box of the same
// post, or in a macrocell file's `#|` comments.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace life::formats {

std::optional<std::string> find_rule_source(std::string_view text, std::string_view name);

// The `#|` lines that hold a source, whatever it contains.
std::string as_comments(std::string_view source);

}  // namespace life::formats
