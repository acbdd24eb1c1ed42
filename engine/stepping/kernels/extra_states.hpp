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

// The cells in state 1, which are written to `room` unless they are a plane already.
inline const Word* state_one(const Program& program, Planes cells, Word* room) {
  if (program.states <= 3) return cells[0];
  for (int i = 0; i < cells.count; ++i) room[i] = cells[0][i] & ~cells[1][i];
  for (int p = 2; p < program.planes; ++p) {
    for (int i = 0; i < cells.count; ++i) room[i] &= ~cells[p][i];
  }
  return room;
}

inline void find_walls(Planes cells, Word* out) {
  for (int i = 0; i < cells.count; ++i) out[i] = cells[1][i] & cells[2][i];
}

// Adds 1 to each cell that is dying or starts to, and clears those that pass the last state.
template <int PlaneCount>
void age_planes(std::uint64_t states, Planes from, const Word* lives, Planes to) {
  for (int i = 0; i < from.count; ++i) {
    Word bits[PlaneCount];
    Word dying{};
#pragma GCC unroll 8
    for (int p = 0; p < PlaneCount; ++p) {
      bits[p] = from[p][i];
      if (p > 0) dying |= bits[p];
    }
    const Word alive = lives[i] & ~dying;
    Word carry = (bits[0] | dying) & ~alive;
    Word still_a_state{};
#pragma GCC unroll 8
    for (int p = 0; p < PlaneCount; ++p) {
      bits[p] ^= carry;
      carry &= ~bits[p];
      still_a_state |= bits[p] ^ broadcast(0 - ((states >> p) & 1U));
    }
#pragma GCC unroll 8
    for (int p = 0; p < PlaneCount; ++p)
      to[p][i] = (bits[p] & still_a_state) | (p == 0 ? alive : Word{});
  }
}

// With one dying state, each state has a plane of its own and nothing is carried.
inline void age_once(Planes from, const Word* lives, Planes to) {
  for (int i = 0; i < from.count; ++i) {
    const Word alive = lives[i] & ~from[1][i];
    to[1][i] = from[0][i] & ~alive;
    to[0][i] = alive;
  }
}

inline void age(const Program& program, Planes from, const Word* lives, Planes to) {
  static constexpr decltype(&age_planes<2>) by_planes[] = {
      age_planes<2>, age_planes<3>, age_planes<4>, age_planes<5>,
      age_planes<6>, age_planes<7>, age_planes<8>};
  if (program.states == 3) return age_once(from, lives, to);
  by_planes[program.planes - 2](program.states, from, lives, to);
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
