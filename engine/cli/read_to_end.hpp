// The reading loop that both hosts share.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

#include "base/error.hpp"

namespace life::host {

// Calls `read(into, room)` until it gives 0 bytes, or there are more than `most`.
template <class Read>
Result<std::string> read_to_end(std::uint64_t expected, std::size_t most, Read read) {
  // Reading in place would need the room zeroed first, which is slow as wasm.
  std::array<char, std::size_t{1} << 16U> part;
  std::string bytes;
  bytes.reserve(std::min<std::uint64_t>(expected, most) + part.size());
  while (bytes.size() <= most) {
    const Result<std::size_t> count = read(part.data(), part.size());
    if (!count) return Failure{count.error()};
    if (*count == 0) break;
    bytes.append(part.data(), *count);
  }
  return bytes;
}

}  // namespace life::host
