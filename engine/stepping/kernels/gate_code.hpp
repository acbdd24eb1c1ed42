// A Circuit as steps for a machine with one register, which spares most loads and stores.
// Each wire that is kept in memory has a line, which holds as many lanes as a window has rows.
#pragma once

#include <cstdint>
#include <vector>

#include "stepping/kernels/circuit.hpp"
#include "stepping/kernels/window.hpp"

namespace life {

// The gap keeps lines from falling into the same sets of the cache.
inline constexpr int line_stride = window_side + 8;

enum class GateOp : std::uint8_t {
  load,
  load_inverse,
  fill,
  both,
  but_not,
  either,
  or_not,
  keep_where,   // Elsewhere, take `other`.
  keep_unless,  // There, take `other`.
  save,
};

struct GateStep {
  GateOp op = GateOp::load;
  int wire = 0;  // In lanes from the start of the first line.
  int other = 0;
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
