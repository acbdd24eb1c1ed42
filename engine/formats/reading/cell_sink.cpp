#include "formats/reading/cell_sink.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "base/limits.hpp"

namespace life::formats {
namespace {

constexpr std::int64_t node_bytes = 160;
constexpr std::int64_t long_run = 4096;

}  // namespace

void CellSink::add_bits(Cell start, std::uint64_t bits, State state) {
  places_ |= static_cast<std::uint64_t>(std::abs(start.x) | std::abs(start.y));
  states_ |= state;
  builder_.add_bits(start, bits, state);
}

void CellSink::add_run(Cell start, std::int64_t length, State state) {
  places_ |= static_cast<std::uint64_t>(std::abs(start.x) | std::abs(start.y) | length);
  states_ |= state;
  if (length > long_run) ++long_runs_;
  builder_.add_run(start, length, state);
}

// Leaves that are scattered thinly each need a chain of branches of their own.
bool CellSink::is_full() const {
  const auto width_of = [](auto value) { return static_cast<std::int64_t>(std::bit_width(value)); };
  const std::int64_t levels = std::max<std::int64_t>(1, width_of(places_) - leaf_level);
  const std::size_t leaves = builder_.leaf_count();
  const std::int64_t chain = std::max<std::int64_t>(1, levels - (width_of(leaves) / 2));
  const std::int64_t leaf_bytes = ((1 + chain) * node_bytes) + (width_of(states_) * 128);
  const std::int64_t long_run_bytes = 8 * levels * node_bytes;
  return (static_cast<std::int64_t>(leaves) * leaf_bytes) + (long_runs_ * long_run_bytes) >
         limits::pattern_bytes;
}

Failure too_large(const Line& place) {
  return over_limit("the pattern would take more than " +
                        std::to_string(limits::pattern_bytes >> 20U) + " MiB of memory",
                    place.number, place.column);
}

Failure too_far(const Line& place) {
  return over_limit("cells lie more than 2^60 apart, which only a macrocell file can hold",
                    place.number, place.column);
}

}  // namespace life::formats
