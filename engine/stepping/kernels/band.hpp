// One generation of any rule on a band of a window, which is short enough to stay in the cache.
#pragma once

#include "stepping/kernels/apply_logic.hpp"
#include "stepping/kernels/extra_states.hpp"

namespace life::LIFE_SIMD_TARGET {

// Room for `Words` of each plane. A spare word ends each, since a sweep may read one word ahead.
template <int Words>
struct Band {
  static constexpr int stride = Words + 1;
  Word words[8 * stride];

  LIFE_INLINE Planes planes(int count) { return {words, stride, count}; }
};

// `sweep_over(cells)` gives the layout's sweep. It may use up some words at each end of `from`, so
// that `to` is shorter. The two may start at the same place.
template <class SweepOver>
LIFE_INLINE void advance_band(const Program& program, const SweepOver& sweep_over, Planes from,
                              Planes to, bool odd) {
  Word picked[window_side + 1];
  Word lives[window_side + 1];
  const Planes old = from.trimmed((from.count - to.count) / 2);
  const bool decays = program.extra == ExtraStates::decay && program.planes > 1;
  const Word* const alive = decays ? state_one(program, from, picked) : from[0];
  apply_logic(program.logic[odd ? 1 : 0], sweep_over(alive), to.count,
              program.planes == 1 ? to[0] : lives);
  if (decays) age(program, old, lives, to);
  if (program.extra == ExtraStates::history) {
    find_walls(from, picked);
    spread(sweep_over(picked), to.count, picked);
    remember(old, lives, picked, to);
  }
}

}  // namespace life::LIFE_SIMD_TARGET
