// The reading loop that both hosts share.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

#include "base/error.hpp"

namespace life::host {

// Calls `read(into, room)` until it gives 0 bytes, or there are more than `most`.
template <class Read>
Result<std::string> read_to_end(std::uint64_t expected, std::size_t most, Read read) {
  constexpr std::size_t spare = 4096;  // A pipe's size is not known.
  std::string bytes(std::min<std::uint64_t>(expected, most) + spare, '\0');
  std::size_t size = 0;
  while (size <= most) {
    if (size == bytes.size()) bytes.resize(std::min(2 * size, most + 1));
    const Result<std::size_t> count = read(&bytes[size], bytes.size() - size);
    if (!count) return Failure{count.error()};
    if (*count == 0) break;
    size += *count;
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace life::host
