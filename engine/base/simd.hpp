// The SIMD word: the only place that knows instruction sets. Include it only from `*.simd.cpp`.
//
// Those files must keep their code inside life::LIFE_SIMD_TARGET, and use no container or other
// shared template that the compiler might leave out of line: the linker could pick the AVX-512
// copy for everyone.
#pragma once

#include <cstdint>
#include <utility>

#ifdef __AVX512F__
#include <immintrin.h>
#endif

#define LIFE_INLINE [[gnu::always_inline]] inline

namespace life::LIFE_SIMD_TARGET {

#if defined(__AVX512F__)
inline constexpr int word_bytes = 64;
#elif defined(__AVX2__)
inline constexpr int word_bytes = 32;
#else
inline constexpr int word_bytes = 16;
#endif

inline constexpr int lanes = word_bytes / 8;
using Word = std::uint64_t __attribute__((vector_size(word_bytes)));

LIFE_INLINE Word broadcast(std::uint64_t lane) { return Word{} + lane; }

// The address need not be aligned.
LIFE_INLINE Word load(const std::uint64_t* from) {
  Word word;
  __builtin_memcpy(&word, from, sizeof word);
  return word;
}

LIFE_INLINE void store(std::uint64_t* to, Word word) { __builtin_memcpy(to, &word, sizeof word); }

// Any function of three bits in one instruction. Bit (a b c) of `Table` is its result.
#ifdef __AVX512F__
inline constexpr bool has_ternary_logic = true;
template <int Table, class W>
LIFE_INLINE W ternary(W a, W b, W c) {
  return W(_mm512_ternarylogic_epi64(__m512i(a), __m512i(b), __m512i(c), Table));
}
#else
inline constexpr bool has_ternary_logic = false;
template <int Table, class W>
W ternary(W a, W b, W c);
#endif

template <class W>
LIFE_INLINE W select(W mask, W if_set, W if_clear) {
  if constexpr (has_ternary_logic) return ternary<0xCA>(mask, if_set, if_clear);
  return if_clear ^ (mask & (if_set ^ if_clear));
}

template <class W>
struct Sum {
  W ones;
  W twos;
};

template <class W>
LIFE_INLINE Sum<W> add(W a, W b, W c) {
  if constexpr (has_ternary_logic) return {ternary<0x96>(a, b, c), ternary<0xE8>(a, b, c)};
  return {a ^ b ^ c, (a & b) | (c & (a ^ b))};
}

// The word that starts at lane `First` of `low` and runs on into `high`.
template <int First>
LIFE_INLINE Word straddle(Word low, Word high) {
  return [&]<int... Lane>(std::integer_sequence<int, Lane...>) {
    return __builtin_shufflevector(low, high, (First + Lane)...);
  }(std::make_integer_sequence<int, lanes>{});
}

// Lane j of word i changes places with lane i of word j.
template <int Span = 1>
LIFE_INLINE void transpose(Word (&square)[lanes]) {
  const auto swap_halves = []<int... Lane>(Word& a, Word& b, std::integer_sequence<int, Lane...>) {
    const Word low = __builtin_shufflevector(a, b, (Lane & Span ? lanes + Lane - Span : Lane)...);
    b = __builtin_shufflevector(a, b, (Lane & Span ? lanes + Lane : Lane + Span)...);
    a = low;
  };
#pragma GCC unroll 8
  for (int i = 0; i < lanes; ++i) {
    if ((i & Span) == 0)
      swap_halves(square[i], square[i | Span], std::make_integer_sequence<int, lanes>{});
  }
  if constexpr (2 * Span < lanes) transpose<2 * Span>(square);
}

// Lane i holds i.
LIFE_INLINE Word lane_numbers() {
  return []<std::uint64_t... Lane>(std::integer_sequence<std::uint64_t, Lane...>) {
    return Word{Lane...};
  }(std::make_integer_sequence<std::uint64_t, lanes>{});
}

}  // namespace life::LIFE_SIMD_TARGET
