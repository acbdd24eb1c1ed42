// A BitRule made ready to run on one instruction set.
#pragma once

#include <array>
#include <vector>

#include "stepping/kernels/jobs.hpp"

namespace life {

class RuleKernel {
 public:
  RuleKernel(const BitRule& rule, InstructionSet instruction_set);
  RuleKernel(const RuleKernel&) = delete;
  RuleKernel& operator=(const RuleKernel&) = delete;

  [[nodiscard]] int planes() const { return program_.planes; }
  [[nodiscard]] bool alternates() const { return alternates_; }
  [[nodiscard]] const Program& program() const { return program_; }
  [[nodiscard]] const Kernels& functions() const { return functions_; }

  // About how many Budget units one generation of this many 64-cell rows takes.
  [[nodiscard]] double cost(double rows) const { return rows * cost_per_row_; }

  // Advances planes() windows in place. Each generation spoils one more cell along every side.
  void advance_window(WindowPlane* planes, int generations, bool odd_generation) const {
    functions_.advance_window(program_, planes, generations, odd_generation);
  }

 private:
  const Kernels& functions_;
  std::array<std::vector<GateStep>, 2> steps_;  // For each parity.
  Program program_;
  bool alternates_;
  double cost_per_row_ = 0;
};

}  // namespace life
