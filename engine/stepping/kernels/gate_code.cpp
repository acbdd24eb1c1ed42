#include "stepping/kernels/gate_code.hpp"

namespace life {
namespace {

class Compiler {
 public:
  explicit Compiler(std::vector<GateStep>& steps) : steps_(steps) {
    for (int input = 0; input < wire::inputs; ++input) places_.push_back(input * line_stride);
  }

  // The register holds the gate before, whose wire is the last one placed.
  void add(const Gate& gate, bool needed_from_memory) {
    const bool set_is_constant = gate.if_set <= wire::one;
    const bool clear_is_constant = gate.if_clear <= wire::one;
    if (gate.mask == wire::one) {
      hold_any(gate.if_set);
    } else if (set_is_constant && clear_is_constant) {
      emit(GateOp::load_inverse, gate.mask);
    } else if (clear_is_constant) {
      hold(gate.if_set);
      emit(gate.if_clear == wire::zero ? GateOp::both : GateOp::or_not, gate.mask);
    } else if (set_is_constant) {
      hold(gate.if_clear);
      emit(gate.if_set == wire::zero ? GateOp::but_not : GateOp::either, gate.mask);
    } else if (is_held(gate.if_set)) {
      emit(GateOp::keep_where, gate.mask, gate.if_clear);
    } else {
      hold(gate.if_clear);
      emit(GateOp::keep_unless, gate.mask, gate.if_set);
    }
    places_.push_back(lines_ * line_stride);
    if (!needed_from_memory) return;
    emit(GateOp::save, places_.size() - 1);
    ++lines_;
  }

  [[nodiscard]] int lines() const { return lines_; }

 private:
  [[nodiscard]] bool is_held(std::size_t wire) const {
    return wire >= wire::inputs && wire == places_.size() - 1;
  }

  void emit(GateOp op, std::size_t wire = 0, std::size_t other = 0) {
    steps_.push_back({op, places_[wire], places_[other]});
  }

  void hold(std::size_t wire) {
    if (!is_held(wire)) emit(GateOp::load, wire);
  }

  // For a circuit that is a bare wire. The register starts at zero.
  void hold_any(std::size_t wire) {
    if (wire == wire::one) emit(GateOp::fill);
    if (wire > wire::one) hold(wire);
  }

  std::vector<GateStep>& steps_;
  std::vector<int> places_;
  int lines_ = wire::inputs;
};

bool needed_from_memory(const std::vector<Gate>& gates, std::size_t index) {
  const std::size_t wire = wire::inputs + index;
  for (std::size_t later = index + 1; later < gates.size(); ++later) {
    const Gate& gate = gates[later];
    if (gate.mask == wire) return true;
    if (later > index + 1 && (gate.if_set == wire || gate.if_clear == wire)) return true;
  }
  return false;
}

}  // namespace

GateCode compile(const Circuit& circuit, std::vector<GateStep>& steps) {
  Compiler compiler{steps};
  for (std::size_t i = 0; i < circuit.gates.size(); ++i) {
    compiler.add(circuit.gates[i], needed_from_memory(circuit.gates, i));
  }
  return {steps.data(), static_cast<int>(steps.size()), compiler.lines(), circuit.measures};
}

}  // namespace life
