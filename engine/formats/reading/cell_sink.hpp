// Collects a file's cells, and tells when they would take more memory than the limit allows.
#pragma once

#include <cstdint>

#include "formats/reading/lines.hpp"
#include "pattern/builder.hpp"

namespace life::formats {

class CellSink {
 public:
  // Readers keep coordinates and counts within this, so that their sums never wrap.
  static constexpr std::int64_t reach = PatternBuilder::reach / 2;

  void add_bits(Cell start, std::uint64_t bits, State state = 1);
  void add_run(Cell start, std::int64_t length, State state = 1);

  // Ask after every few additions.
  [[nodiscard]] bool is_full() const;
  Pattern build(const Point& origin = {}) { return builder_.build(origin); }

 private:
  PatternBuilder builder_;
  std::uint64_t places_ = 0;  // Every bit that some coordinate has.
  unsigned states_ = 1;
  std::int64_t long_runs_ = 0;
};

Failure too_large(const Line& place);
Failure too_far(const Line& place);

}  // namespace life::formats
