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

enum class Sweeping : std::uint8_t { down, across };

// Each step is decoded once for a batch of words, whose running results stay in registers.
template <int Batch>
[[gnu::noinline]] void run_steps(const GateCode& code, std::uint64_t* wires, Word* out, int count) {
  Word value[Batch] = {};
  for (const GateStep* step = code.steps; step != code.steps + code.step_count; ++step) {
    std::uint64_t* const wire = wires + step->wire;
    const std::uint64_t* const other = wires + step->other;
    const auto each = [&](const auto& next) __attribute__((always_inline)) {
#pragma GCC unroll 8
      for (int i = 0; i < Batch; ++i) value[i] = next(value[i], i * lanes);
    };
    switch (step->op) {
      case GateOp::load: each([&](Word, int i) { return load(wire + i); }); break;
      case GateOp::invert: each([&](Word v, int) { return ~v; }); break;
      case GateOp::both: each([&](Word v, int i) { return v & load(wire + i); }); break;
      case GateOp::but_not: each([&](Word v, int i) { return v & ~load(wire + i); }); break;
      case GateOp::either: each([&](Word v, int i) { return v | load(wire + i); }); break;
      case GateOp::or_not: each([&](Word v, int i) { return v | ~load(wire + i); }); break;
      case GateOp::keep_where:
        each([&](Word v, int i) { return select(load(wire + i), v, load(other + i)); });
        break;
      case GateOp::keep_unless:
        each([&](Word v, int i) { return select(load(wire + i), load(other + i), v); });
        break;
      case GateOp::save: each([&](Word v, int i) { return store(wire + i, v), v; }); break;
    }
  }
#pragma GCC unroll 8
  for (int i = 0; i < Batch; ++i) {
    if (i < count) out[i] = value[i];
  }
}

inline void run_code(const GateCode& code, std::uint64_t* wires, Word* out, int count) {
  constexpr int batch = 8;
  for (; count > batch / 2; count -= batch, out += batch, wires += batch * lanes) {
    run_steps<batch>(code, wires, out, count);
  }
  if (count > 0) run_steps<batch / 2>(code, wires, out, count);
}

// The three lines of cells hold all nine inputs: the rest are the same lines, one place along.
template <Sweeping Way>
LIFE_INLINE void set_lines(std::uint64_t* at, Columns west, Columns middle, Columns east) {
  store(at + line_start<line::before>, Way == Sweeping::down ? west.cell : middle.above);
  store(at + line_start<line::after>, Way == Sweeping::down ? east.cell : middle.below);
}

template <Sweeping Way, LogicForm Form, class Sweep>
[[gnu::noinline]] void apply_circuit(const GateCode& code, const Sweep& sweep, int count,
                                     Word* out) {
  auto* const wires = static_cast<std::uint64_t*>(
      __builtin_alloca_with_align(sizeof(std::uint64_t) * code.lines * wire_stride, 512));
  constexpr int chunk = window_side / lanes;
  constexpr bool needs_ends = Way == Sweeping::across && Form == LogicForm::general;
  sweep([&](int i, Columns west, Columns middle, Columns east) __attribute__((always_inline)) {
    const int slot = Way == Sweeping::down ? i : i % chunk;
    std::uint64_t* const at = wires + (slot * lanes);
    const Count<Word> total = count_of(west, middle, east);
    store(at + line_start<line::middle>, middle.cell);
    store(at + line_start<line::ones>, total.ones);
    store(at + line_start<line::twos>, total.twos);
    store(at + line_start<line::fours>, total.fours);
    store(at + line_start<line::eights>, total.eights);
    if constexpr (Form == LogicForm::general) set_lines<Way>(at, west, middle, east);
    const auto set_end = [&](std::uint64_t* end, Columns beyond) {
      store(end + line_start<line::middle>, beyond.cell);
      set_lines<Way>(end, beyond, beyond, beyond);
    };
    if (needs_ends && slot == 0) set_end(at - lanes, west);
    if (Way == Sweeping::across && (slot == chunk - 1 || i == count - 1)) {
      if (needs_ends) set_end(at + lanes, east);
      run_code(code, wires, out + i - slot, slot + 1);
    }
  });
  if (Way == Sweeping::down) run_code(code, wires, out, count);
}

template <Sweeping Way, class Sweep>
LIFE_INLINE void apply_logic(const Logic& logic, const Sweep& sweep, int count, Word* out) {
  const GateCode& code = Way == Sweeping::down ? logic.for_windows : logic.for_flat_rows;
  if (logic.form == LogicForm::conway) {
    sweep([&](int i, Columns west, Columns middle, Columns east) {
      out[i] = conway(west, middle, east);
    });
  } else if (logic.form == LogicForm::counts) {
    apply_circuit<Way, LogicForm::counts>(code, sweep, count, out);
  } else {
    apply_circuit<Way, LogicForm::general>(code, sweep, count, out);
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
