// A 32x32 square takes 128 bits of each of eight words, so a wider word holds several squares.
// Rows that are neighbours lie in the same place of neighbouring words:
//
//   word 0 | row 0 | row  8 | row 16 | row 24 |  next square ...
//   word 1 | row 1 | row  9 | row 17 | row 25 |
//     ...
//   word 7 | row 7 | row 15 | row 23 | row 31 |
//
// Only the step from word 7 to word 0 needs a shuffle. Whatever is shifted in at the edges spoils
// one more cell each generation, and never reaches the centre.
#include "stepping/hashlife/conway_leaves.hpp"

#include <cstddef>
#include <utility>

#include "stepping/kernels/logic.hpp"

namespace life::LIFE_SIMD_TARGET {
namespace {

constexpr int squares_per_word = word_bytes / 16;
constexpr int leaf_words = 4;

using HalfLeaf = std::uint64_t __attribute__((vector_size(16), aligned(8), may_alias));
using HalfRows = std::uint16_t __attribute__((vector_size(word_bytes)));
using Rows = std::uint32_t __attribute__((vector_size(word_bytes)));

// Interleaves the low or the high halves of each 128 bits.
template <class Vector, int High>
LIFE_INLINE Word zip(Word a, Word b) {
  constexpr int size = sizeof(Vector) / sizeof(Vector{}[0]);
  constexpr int group = size / squares_per_word;
  return [&]<int... I>(std::integer_sequence<int, I...>) {
    return Word(__builtin_shufflevector(
        Vector(a), Vector(b),
        ((I % 2 * size) + (I / group * group) + (High * group / 2) + (I % group / 2))...));
  }(std::make_integer_sequence<int, size>{});
}

// Turns the four rows of each square by this many places.
template <int Places>
LIFE_INLINE Word rotate(Word word) {
  return [&]<int... I>(std::integer_sequence<int, I...>) {
    return Word(
        __builtin_shufflevector(Rows(word), Rows(word), ((I / 4 * 4) + ((I + Places) % 4))...));
  }(std::make_integer_sequence<int, word_bytes / 4>{});
}

template <int Places>
LIFE_INLINE Triple rotate(Triple row) {
  row.all = {rotate<Places>(row.all.ones), rotate<Places>(row.all.twos)};
  return row;
}

template <class Vector, int Distance>
LIFE_INLINE void zip_all(Word (&words)[8]) {
  Word zipped[8];
#pragma GCC unroll 4
  for (int pair = 0; pair < 4; ++pair) {
    const int first = (pair / Distance * 2 * Distance) + (pair % Distance);
    zipped[2 * pair] = zip<Vector, 0>(words[first], words[first + Distance]);
    zipped[(2 * pair) + 1] = zip<Vector, 1>(words[first], words[first + Distance]);
  }
#pragma GCC unroll 8
  for (int i = 0; i < 8; ++i) words[i] = zipped[i];
}

// Transposes the 8x8 half rows of each square.
LIFE_INLINE void transpose_squares(Word (&words)[8]) {
  zip_all<HalfRows, 1>(words);
  zip_all<Rows, 2>(words);
  zip_all<Word, 4>(words);
}

// The same half of the same leaf from each square. The last square fills any spare lanes.
template <int Count>
LIFE_INLINE auto gather(const std::uint64_t* const* leaf, int square, int last, int half) {
  if constexpr (Count == 1) {
    const std::ptrdiff_t present = square < last ? square : last;
    return reinterpret_cast<const HalfLeaf*>(leaf[4 * present])[half];
  } else {
    const auto low = gather<Count / 2>(leaf, square, last, half);
    const auto high = gather<Count / 2>(leaf, square + (Count / 2), last, half);
    return [&]<int... I>(std::integer_sequence<int, I...>) {
      return __builtin_shufflevector(low, high, I...);
    }(std::make_integer_sequence<int, 2 * Count>{});
  }
}

LIFE_INLINE Triple triples(Word row) { return triple(row + row, row, row >> 1); }

LIFE_INLINE void advance(Word (&rows)[8]) {
  const Triple first = triples(rows[0]);
  const Triple last = triples(rows[7]);
  Triple above = rotate<3>(last);
  Triple middle = first;
#pragma GCC unroll 7
  for (int i = 0; i < 7; ++i) {
    const Triple below = i == 6 ? last : triples(rows[i + 1]);
    rows[i] = conway({above, middle, below, Made::of_rows});
    above = middle;
    middle = below;
  }
  rows[7] = conway({above, middle, rotate<1>(first), Made::of_rows});
}

}  // namespace

void advance_conway_leaves(const std::uint64_t* const* leaves, int squares, int generations,
                           std::uint64_t* centers) {
  for (int square = 0; square < squares; square += squares_per_word) {
    Word rows[8];
#pragma GCC unroll 8
    for (int i = 0; i < 8; ++i) {
      rows[i] =
          gather<squares_per_word>(leaves + (i / 4 * 2) + (i % 2), square, squares - 1, i / 2 % 2);
    }
    transpose_squares(rows);
    for (int generation = 0; generation < generations; ++generation) advance(rows);
#pragma GCC unroll 8
    for (Word& row : rows) row >>= 8;
    transpose_squares(rows);
#pragma GCC unroll 4
    for (int i = 0; i < squares_per_word; ++i, centers += leaf_words) {
      auto* const halves = reinterpret_cast<HalfLeaf*>(centers);
      halves[0] = HalfLeaf{rows[2][2 * i], rows[2][(2 * i) + 1]};
      halves[1] = HalfLeaf{rows[4][2 * i], rows[4][(2 * i) + 1]};
    }
  }
}

}  // namespace life::LIFE_SIMD_TARGET
