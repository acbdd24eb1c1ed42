// Long jobs take a Budget and return when it is spent; the next call resumes them.
#pragma once

#include <cstdint>

namespace life {

// Counts work, not time, so that runs repeat. A unit is about a microsecond of native work.
// A job does at least one indivisible piece of work, however small its budget is.
struct Budget {
  std::int64_t units = 0;

  static constexpr Budget unlimited() { return {std::int64_t{1} << 50}; }
};

}  // namespace life
