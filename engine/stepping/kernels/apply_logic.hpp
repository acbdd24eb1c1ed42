// Runs a rule's two-state logic over a line of words, whatever their layout.
//
// A layout supplies `sweep(visit)`, which calls visit(i, west, middle, east) with the three Columns
// around word i, for i from 0 to count - 1. Word i of the result is written after that call.
#pragma once

#include "stepping/kernels/jobs.hpp"
#include "stepping/kernels/logic.hpp"

// NOLINTBEGIN(*-avoid-c-arrays)
namespace life::LIFE_SIMD_TARGET {

using Columns = const Column<Word>&;

// Each gate is decoded once for this many words, which also hides the wait for its inputs.
inline constexpr int batch = 4;
using Wire = Word[batch];

[[gnu::noinline]] inline void run_gates(const Logic& logic, Wire* wires, Word* out, int count) {
  Wire* driven = wires + wire::inputs;
  for (const Gate* gate = logic.gates; gate != logic.gates + logic.gate_count; ++gate, ++driven) {
    const Wire& mask = wires[gate->mask];
    const Wire& if_set = wires[gate->if_set];
    const Wire& if_clear = wires[gate->if_clear];
    for (int i = 0; i < batch; ++i) (*driven)[i] = select(mask[i], if_set[i], if_clear[i]);
  }
  for (int i = 0; i < batch; ++i) {
    if (i < count) out[i] = driven[-1][i];
  }
}

template <LogicForm Form>
LIFE_INLINE void set_inputs(Wire* wires, int slot, Columns west, Columns middle, Columns east) {
  const Count<Word> total = count(west, middle, east);
  wires[wire::center][slot] = middle.cell;
  wires[wire::ones][slot] = total.ones;
  wires[wire::twos][slot] = total.twos;
  wires[wire::fours][slot] = total.fours;
  wires[wire::eights][slot] = total.eights;
  if constexpr (Form == LogicForm::general) {
    wires[wire::north_west][slot] = west.above;
    wires[wire::north][slot] = middle.above;
    wires[wire::north_east][slot] = east.above;
    wires[wire::west][slot] = west.cell;
    wires[wire::east][slot] = east.cell;
    wires[wire::south_west][slot] = west.below;
    wires[wire::south][slot] = middle.below;
    wires[wire::south_east][slot] = east.below;
  }
}

template <LogicForm Form, class Sweep>
void apply_circuit(const Logic& logic, const Sweep& sweep, int count, Word* out) {
  Wire wires[wire::inputs + max_gates];
  for (int slot = 0; slot < batch; ++slot) {
    wires[wire::zero][slot] = Word{};
    wires[wire::one][slot] = ~Word{};
  }
  sweep([&](int i, Columns west, Columns middle, Columns east) {
    const int slot = i % batch;
    set_inputs<Form>(wires, slot, west, middle, east);
    if (slot == batch - 1 || i == count - 1) run_gates(logic, wires, out + i - slot, slot + 1);
  });
}

template <class Sweep>
LIFE_INLINE void apply_logic(const Logic& logic, const Sweep& sweep, int count, Word* out) {
  if (logic.form == LogicForm::conway) {
    sweep([&](int i, Columns west, Columns middle, Columns east) {
      out[i] = conway(west, middle, east);
    });
  } else if (logic.form == LogicForm::counts) {
    apply_circuit<LogicForm::counts>(logic, sweep, count, out);
  } else {
    apply_circuit<LogicForm::general>(logic, sweep, count, out);
  }
}

// Marks the cells with anything in their neighbourhood.
template <class Sweep>
void spread(const Sweep& sweep, Word* out) {
  const auto any = [](Columns c) { return c.above | c.cell | c.below; };
  sweep([&](int i, Columns west, Columns middle, Columns east) {
    out[i] = any(west) | any(middle) | any(east);
  });
}

}  // namespace life::LIFE_SIMD_TARGET
// NOLINTEND(*-avoid-c-arrays)
