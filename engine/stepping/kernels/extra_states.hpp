// Generations and History on bit planes: which cells count as alive, and what each becomes once
// the two-state logic has said whether it lives.
#pragma once

#include "base/simd.hpp"
#include "stepping/kernels/jobs.hpp"

namespace life::LIFE_SIMD_TARGET {

// `count` words of each plane; plane p starts `p * stride` words after the first.
struct Planes {
  Word* first;
  int stride;
  int count;

  LIFE_INLINE Word* operator[](int plane) const { return first + (plane * stride); }
  [[nodiscard]] LIFE_INLINE Planes trimmed(int at_each_end) const {
    return {first + at_each_end, stride, count - (2 * at_each_end)};
  }
};

inline void find_state_one(const Program& program, Planes cells, Word* out) {
  for (int i = 0; i < cells.count; ++i) out[i] = cells[0][i] & ~cells[1][i];
  for (int p = 2; p < program.planes; ++p) {
    for (int i = 0; i < cells.count; ++i) out[i] &= ~cells[p][i];
  }
}

inline void find_walls(Planes cells, Word* out) {
  for (int i = 0; i < cells.count; ++i) out[i] = cells[1][i] & cells[2][i];
}

// `PlaneCount` is 0 where the program must say.
template <int PlaneCount>
void age_planes(const Program& program, Planes from, const Word* lives, Planes to) {
  const int planes = PlaneCount != 0 ? PlaneCount : program.planes;
  const auto states = static_cast<std::uint64_t>(program.states);
  for (int i = 0; i < from.count; ++i) {
    Word dying{};
    for (int p = 1; p < planes; ++p) dying |= from[p][i];
    const Word alive = lives[i] & ~dying;
    Word carry = (from[0][i] | dying) & ~alive;
    Word still_a_state{};
    for (int p = 0; p < planes; ++p) {
      const Word bit = from[p][i];
      to[p][i] = bit ^ carry;
      still_a_state |= bit ^ carry ^ broadcast(0 - ((states >> p) & 1U));
      carry &= bit;
    }
    for (int p = 0; p < planes; ++p) to[p][i] &= still_a_state;
    to[0][i] |= alive;
  }
}

inline void age(const Program& program, Planes from, const Word* lives, Planes to) {
  (program.planes == 2 ? age_planes<2> : age_planes<0>)(program, from, lives, to);
}

inline void remember(Planes from, const Word* lives, const Word* near_wall, Planes to) {
  for (int i = 0; i < from.count; ++i) {
    const Word ones = from[0][i];
    const Word twos = from[1][i];
    const Word fours = from[2][i];
    const Word wall = twos & fours;
    const Word original = ones & fours;         // State 5.
    const Word marked = fours | (ones & twos);  // States 3 and above.
    const Word alive = lives[i] & ~(ones & near_wall[i]) & ~wall;
    to[0][i] = alive;
    to[1][i] = select(alive, marked & ~original, wall | (~marked & (ones | twos)));
    to[2][i] = select(alive, original, marked);
  }
}

}  // namespace life::LIFE_SIMD_TARGET
