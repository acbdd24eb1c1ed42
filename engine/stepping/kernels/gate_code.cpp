#include "stepping/kernels/gate_code.hpp"

#include <algorithm>
#include <numeric>

namespace life {

GateCode compile(const Circuit& circuit, std::vector<GateStep>& steps) {
  std::vector<int> last_reader(circuit.input_count + circuit.gates.size(), -1);
  for (int i = 0; i < std::ssize(circuit.gates); ++i) {
    for (const int wire : circuit.gates[i].inputs) last_reader[wire] = i;
  }
  std::vector<int> wire_in_line(circuit.input_count);
  std::iota(wire_in_line.begin(), wire_in_line.end(), 0);
  const auto place_of = [&](int wire) {
    const auto line = std::ranges::find(wire_in_line, wire) - wire_in_line.begin();
    return static_cast<int>(line) * line_stride;
  };
  for (int i = 0; i < std::ssize(circuit.gates); ++i) {
    const auto [a, b, c] = circuit.gates[i].inputs;
    GateStep step{circuit.gates[i].table, place_of(a), place_of(b), place_of(c)};
    const auto spent =
        std::ranges::find_if(wire_in_line, [&](int wire) { return last_reader[wire] <= i; });
    (spent == wire_in_line.end() ? wire_in_line.emplace_back() : *spent) = circuit.input_count + i;
    step.out = place_of(circuit.input_count + i);
    steps.push_back(step);
  }
  return {steps.data(), static_cast<int>(steps.size()), static_cast<int>(wire_in_line.size()),
          circuit.measures};
}

}  // namespace life
