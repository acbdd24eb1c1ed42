#include "stepping/kernels/kernels.hpp"

#include <bit>

namespace life {
namespace {

bool is_conway(const NeighborhoodTable& table) {
  for (unsigned cells = 0; cells < table.size(); ++cells) {
    if (table[cells] != (std::popcount(cells) == 3 || std::popcount(cells & ~center_bit) == 3)) {
      return false;
    }
  }
  return true;
}

}  // namespace

RuleKernel::RuleKernel(const BitRule& rule, InstructionSet instruction_set)
    : functions_(LIFE_SIMD_PICK(instruction_set, kernels)()), alternates_(rule.alternates()) {
  program_.extra = rule.extra;
  program_.states = rule.states;
  program_.planes = static_cast<int>(std::bit_width(static_cast<unsigned>(rule.states - 1)));
  double relative_cost = 1;  // In units of what Conway's rule takes.
  for (int parity = 0; parity < (alternates_ ? 2 : 1); ++parity) {
    if (is_conway(rule.tables[parity])) continue;
    const Circuit circuit = circuit_for(rule.tables[parity]);
    program_.logic[parity] = {.is_conway = false, .code = compile(circuit, steps_[parity])};
    relative_cost = 1.2 + (circuit.cost() / 3.5);
  }
  if (program_.planes > 1) relative_cost += program_.planes;
  if (!alternates_) program_.logic[1] = program_.logic[0];
  constexpr double microseconds_per_word = 0.0035;
  cost_per_row_ = relative_cost * microseconds_per_word / functions_.lanes;
}

}  // namespace life
