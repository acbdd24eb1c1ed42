// A Circuit as steps over lines of words. Each input has a line, in order, and a gate's result
// takes a line that is no longer needed, so that few are in use and they stay in the cache.
#pragma once

#include <vector>

#include "stepping/kernels/circuit.hpp"

namespace life {

inline constexpr int line_words = 64;
// The gap keeps lines from falling into the same sets of the cache.
inline constexpr int line_stride = line_words + 8;

// Places are in words from the start of the first line.
struct GateStep {
  int table = 0;  // As a Gate's.
  int a = 0;
  int b = 0;
  int c = 0;
  int out = 0;
};

struct GateCode {
  const GateStep* steps = nullptr;
  int step_count = 0;
  int lines = 0;
  MeasureSet measures = 0;
};

// The code points into `steps`.
GateCode compile(const Circuit& circuit, std::vector<GateStep>& steps);

}  // namespace life
