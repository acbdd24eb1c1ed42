// A Circuit as steps for a machine with one register, which spares most loads and stores.
//
// Its wires lie in lines of 64 lanes, with a margin at both ends:
//
//    before   |  NW  W  SW  |     In a window, the lines hold the cells to the west, the cells
//    middle   |  N   C   S  |     themselves and those to the east, so north and south are one
//    after    |  NE  E  SE  |     lane back and on. In a flat grid the picture is transposed.
//    ones .. eights               The count of the nine cells.
//    saved ..                     Results that are needed again.
#pragma once

#include <cstdint>
#include <vector>

#include "stepping/kernels/circuit.hpp"
#include "stepping/kernels/window.hpp"

namespace life {

namespace line {
enum : std::uint8_t {
  before,
  middle,
  after,
  ones,
  twos,
  fours,
  eights,
  saved
};  // NOLINT(*-enum-class)
}  // namespace line

inline constexpr int wire_margin = 8;  // The most lanes in a word.
inline constexpr int wire_stride = window_side + (2 * wire_margin);
template <int Line>
inline constexpr int line_start = (Line * wire_stride) + wire_margin;

enum class GateOp : std::uint8_t {
  load,
  invert,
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
};

// How many lanes lie between a cell's wire and its neighbours'.
struct WireSpacing {
  int east = 0;
  int south = 0;
};

// The code points into `steps`.
GateCode compile(const Circuit& circuit, WireSpacing spacing, std::vector<GateStep>& steps);

}  // namespace life
