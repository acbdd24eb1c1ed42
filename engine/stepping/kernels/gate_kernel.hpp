// Runs a GateCode. Each table has a loop of its own, so a gate is looked up once for a whole line.
#pragma once

#include "base/simd.hpp"
#include "stepping/kernels/gate_code.hpp"

namespace life::LIFE_SIMD_TARGET {

// Bit (b c) of `Table` is the result, and bit 0 is clear. Each of these is one operation at most.
template <int Table>
LIFE_INLINE Word binary(Word b, Word c) {
  const Word results[] = {Word{}, ~b & c, b & ~c, b ^ c, b & c, c, b, b | c};
  return results[Table / 2];
}

// Likewise for bit (a b c). It starts from the result without `a`, and flips where `a` matters.
template <int Table>
LIFE_INLINE Word gate(Word a, Word b, Word c) {
  constexpr int without = Table & 15;
  constexpr int matters = without ^ (Table >> 4);
  if constexpr (has_ternary_logic) return ternary<Table>(a, b, c);
  if constexpr (matters % 2 == 0) return binary<without>(b, c) ^ (a & binary<matters>(b, c));
  return binary<without>(b, c) ^ (a & ~binary<15 - matters>(b, c));
}

template <int Table>
void run_gate(const Word* a, const Word* b, const Word* c, Word* out, int count) {
  // As wasm, each address that is not a constant distance from another costs an instruction.
  constexpr int together = 4;
  for (; count >= together;
       count -= together, a += together, b += together, c += together, out += together) {
#pragma GCC unroll 4
    for (int i = 0; i < together; ++i) out[i] = gate<Table>(a[i], b[i], c[i]);
  }
#pragma GCC unroll 1
  for (int i = 0; i < count; ++i) out[i] = gate<Table>(a[i], b[i], c[i]);
}

template <int... Half>
inline constexpr decltype(&run_gate<0>) gate_loops[] = {run_gate<2 * Half>...};

inline void run_code(const GateCode& code, Word* lines, Word* out, int count) {
  const auto* const loops = []<int... Half>(std::integer_sequence<int, Half...>) {
    return gate_loops<Half...>;
  }(std::make_integer_sequence<int, 128>{});
  for (int i = 0; i < code.step_count; ++i) {
    const GateStep& step = code.steps[i];
    loops[step.table / 2](lines + step.a, lines + step.b, lines + step.c,
                          i + 1 == code.step_count ? out : lines + step.out, count);
  }
}

}  // namespace life::LIFE_SIMD_TARGET
