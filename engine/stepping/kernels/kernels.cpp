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

// In units of what Conway's rule takes.
double relative_cost(const Program& program) {
  const Logic& logic = program.logic[0];
  const double base = logic.form == LogicForm::general ? 2 : 1;
  return base + (logic.for_windows.step_count / 6.0) + (program.planes > 1 ? program.planes : 0);
}

}  // namespace

RuleKernel::RuleKernel(const BitRule& rule, InstructionSet instruction_set)
    : functions_(LIFE_SIMD_PICK(instruction_set, kernels)()), alternates_(rule.alternates()) {
  program_.extra = rule.extra;
  program_.states = rule.states;
  program_.planes = static_cast<int>(std::bit_width(static_cast<unsigned>(rule.states - 1)));
  for (int parity = 0; parity < (alternates_ ? 2 : 1); ++parity) {
    if (is_conway(rule.tables[parity])) continue;
    const Circuit circuit = circuit_for(rule.tables[parity]);
    program_.logic[parity] = {
        circuit.only_counts ? LogicForm::counts : LogicForm::general,
        compile(circuit, {.east = wire_stride, .south = 1}, steps_[parity]),
        compile(circuit, {.east = functions_.lanes, .south = wire_stride}, steps_[parity + 2])};
  }
  if (!alternates_) program_.logic[1] = program_.logic[0];
  constexpr double microseconds_per_word = 0.0035;
  cost_per_row_ = relative_cost(program_) * microseconds_per_word / functions_.lanes;
}

}  // namespace life
