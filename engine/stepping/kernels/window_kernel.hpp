// Any rule on one whole window, where a lane is a row of 64 cells and a word is a few rows in turn.
#pragma once

#include "stepping/kernels/band.hpp"

namespace life::LIFE_SIMD_TARGET {

template <class Shift>
LIFE_INLINE Triple shifted(const Triple& column, const Shift& shift) {
  const auto& [first, cell, last, ends, all] = column;
  return {shift(first),
          shift(cell),
          shift(last),
          {shift(ends.ones), shift(ends.twos)},
          {shift(all.ones), shift(all.twos)}};
}

// A window is swept whole, so `first` is 0.
inline constexpr auto sweep_window = [](const Word* cells) {
  return [=](int /*first*/, int count, const auto& visit) __attribute__((always_inline)) {
    Word before{};
    Word current = cells[0];
    for (int i = 0; i < count; ++i) {
      const Word after = cells[i + 1];
      const Triple middle =
          triple(straddle<lanes - 1>(before, current), current, straddle<1>(current, after));
      visit(i,
            Neighborhood{shifted(middle, [](Word word) { return word << 1; }), middle,
                         shifted(middle, [](Word word) { return word >> 1; }), Made::of_columns});
      before = current;
      current = after;
    }
  };
};

inline void advance_window(const Program& program, WindowPlane* planes, int generations, bool odd) {
  constexpr int window_words = window_side / lanes;
  Band<window_words> storage;
  const Planes band = storage.planes(window_words);
  const Planes window{reinterpret_cast<Word*>(planes), window_words, window_words};
  const auto copy = [&](Planes from, Planes to) {
    for (int p = 0; p < program.planes; ++p) {
      for (int i = 0; i < window_words; ++i) to[p][i] = from[p][i];
    }
  };
  copy(window, band);
  for (; generations > 0; --generations, odd = !odd) {
    advance_band(program, sweep_window, band, band, odd);
  }
  copy(band, window);
}

}  // namespace life::LIFE_SIMD_TARGET
