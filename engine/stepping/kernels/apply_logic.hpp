// Runs a rule's two-state logic over a line of words, whatever their layout.
//
// A layout supplies `sweep(first, count, visit)`, which calls visit(i, west, middle, east) with the
// three Columns around word first + i, for i from 0 to count - 1. The result may overwrite cells.
#pragma once

#include "stepping/kernels/jobs.hpp"
#include "stepping/kernels/logic.hpp"

// NOLINTBEGIN(*-avoid-c-arrays)
namespace life::LIFE_SIMD_TARGET {

using Columns = const Column<Word>&;

inline constexpr int window_words = window_side / lanes;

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
      case GateOp::load_inverse: each([&](Word, int i) { return ~load(wire + i); }); break;
      case GateOp::fill: each([&](Word, int) { return ~Word{}; }); break;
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

template <class... Words>
LIFE_INLINE void store_in_lines(std::uint64_t* at, Words... words) {
  ((store(at, words), at += line_stride), ...);
}

template <class Sweep>
LIFE_INLINE void set_inputs(MeasureSet measures, const Sweep& sweep, int first, int count,
                            std::uint64_t* wires) {
  sweep(first, count, [&](int i, Columns west, Columns middle, Columns east) {
    const Count<Word> total = count_of(west, middle, east);
    store_in_lines(wires + (wire::center * line_stride) + (i * lanes), middle.cell, total.ones,
                   total.twos, total.fours, total.eights);
  });
  if (measures == 0) return;
  for_each_measure(measures, [&]<Measure M>(int wire) __attribute__((always_inline)) {
    sweep(first, count, [&](int i, Columns west, Columns middle, Columns east) {
      const Around<Word> around{west.above, middle.above, east.above,   west.cell,
                                east.cell,  west.below,   middle.below, east.below};
      measure<M>(around, [&](auto... bits) {
        store_in_lines(wires + (wire * line_stride) + (i * lanes), bits...);
      });
    });
  });
}

template <class Sweep>
[[gnu::noinline]] void apply_circuit(const GateCode& code, Sweep sweep, int count, Word* out) {
  auto* const wires = static_cast<std::uint64_t*>(
      __builtin_alloca_with_align(sizeof(std::uint64_t) * code.lines * line_stride, 512));
  Word held_back{};  // A part's last result waits until the next part has read the cells there.
  for (int first = 0; first < count; first += window_words) {
    const bool is_last = count - first <= window_words;
    const int part = is_last ? count - first : window_words;
    set_inputs(code.measures, sweep, first, part, wires);
    if (first > 0) out[first - 1] = held_back;
    if (is_last) return run_code(code, wires, out + first, part);
    Word& end = out[first + part - 1];
    const Word cells = end;
    run_code(code, wires, out + first, part);
    held_back = end;
    end = cells;
  }
}

template <class Sweep>
LIFE_INLINE void apply_logic(const Logic& logic, const Sweep& sweep, int count, Word* out) {
  if (!logic.is_conway) return apply_circuit(logic.code, sweep, count, out);
  sweep(0, count, [&](int i, Columns west, Columns middle, Columns east) {
    out[i] = conway(west, middle, east);
  });
}

// Marks the cells with anything in their neighbourhood.
template <class Sweep>
void spread(const Sweep& sweep, int count, Word* out) {
  const auto any = [](Columns c) { return c.above | c.cell | c.below; };
  sweep(0, count, [&](int i, Columns west, Columns middle, Columns east) {
    out[i] = any(west) | any(middle) | any(east);
  });
}

}  // namespace life::LIFE_SIMD_TARGET
// NOLINTEND(*-avoid-c-arrays)
