// Compares sixteen bytes at once, with instructions that every processor of the target has.
#pragma once

#include <array>
#include <cstdint>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

namespace life {

// Bit i is set if bytes[i] is `wanted`.
inline unsigned matching_bytes(const std::array<std::uint8_t, 16>& bytes, std::uint8_t wanted) {
#ifdef __wasm_simd128__
  return wasm_i8x16_bitmask(wasm_i8x16_eq(wasm_v128_load(bytes.data()), wasm_u8x16_splat(wanted)));
#elif defined(__SSE2__)
  const __m128i all = _mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes.data()));
  return _mm_movemask_epi8(_mm_cmpeq_epi8(all, _mm_set1_epi8(static_cast<char>(wanted))));
#else
  unsigned matches = 0;
  for (unsigned i = 0; i < bytes.size(); ++i) matches |= (bytes[i] == wanted ? 1U : 0U) << i;
  return matches;
#endif
}

}  // namespace life
