// Any rule on a window or a band of one, where a lane is a row of 64 cells.
#pragma once

#include "stepping/kernels/apply_logic.hpp"
#include "stepping/kernels/extra_states.hpp"

// NOLINTBEGIN(*-avoid-c-arrays)
namespace life::LIFE_SIMD_TARGET {

// Some rows of a window. A spare word ends each plane, since a sweep reads one word ahead.
struct Band {
  static constexpr int stride = window_words + 1;
  Word words[8 * stride];
  int count;

  LIFE_INLINE Planes planes() { return {words, stride, count}; }
};

// A window is swept whole, so `first` is 0.
LIFE_INLINE auto sweep_down(const Word* cells) {
  return [=](int /*first*/, int count, const auto& visit) __attribute__((always_inline)) {
    Word before{};
    Word current = cells[0];
    for (int i = 0; i < count; ++i) {
      const Word after = cells[i + 1];
      const auto middle =
          column(straddle<lanes - 1>(before, current), current, straddle<1>(current, after));
      visit(i, west_of(middle), middle, east_of(middle));
      before = current;
      current = after;
    }
  };
}

inline void advance_band(const Program& program, Planes band, bool odd) {
  Word picked[Band::stride];
  Word lives[Band::stride];
  const bool decays = program.extra == ExtraStates::decay && program.planes > 1;
  if (decays) find_state_one(program, band, picked);
  apply_logic(program.logic[odd ? 1 : 0], sweep_down(decays ? picked : band[0]), band.count,
              program.planes == 1 ? band[0] : lives);
  if (decays) age(program, band, lives, band);
  if (program.extra == ExtraStates::history) {
    find_walls(band, picked);
    spread(sweep_down(picked), band.count, picked);
    remember(band, lives, picked, band);
  }
}

inline void advance_window(const Program& program, WindowPlane* planes, int generations, bool odd) {
  Band band;
  band.count = window_words;
  const Planes window{reinterpret_cast<Word*>(planes), window_words, window_words};
  const auto copy = [&](Planes from, Planes to) {
    for (int p = 0; p < program.planes; ++p) {
      for (int i = 0; i < window_words; ++i) to[p][i] = from[p][i];
    }
  };
  copy(window, band.planes());
  for (; generations > 0; --generations, odd = !odd) advance_band(program, band.planes(), odd);
  copy(band.planes(), window);
}

}  // namespace life::LIFE_SIMD_TARGET
// NOLINTEND(*-avoid-c-arrays)
