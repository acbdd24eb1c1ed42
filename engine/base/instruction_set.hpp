// Which builds of the SIMD kernels this processor can run.
#pragma once

#include <cstdint>
#include <vector>

namespace life {

// `portable` has 128 bits: SIMD128 as wasm, SSE2 or NEON natively.
enum class InstructionSet : std::uint8_t { portable, avx2, avx512 };

std::vector<InstructionSet> available_instruction_sets();  // The fastest comes last.
InstructionSet best_instruction_set();

}  // namespace life

// A `*.simd.cpp` file is compiled once for each instruction set, into a namespace of that name.
// LIFE_SIMD_DECLARE declares one of its functions in each; LIFE_SIMD_PICK chooses among them.
#ifdef LIFE_SIMD_X86
#define LIFE_SIMD_DECLARE(declaration) \
  namespace portable {                 \
  declaration;                         \
  }                                    \
  namespace avx2 {                     \
  declaration;                         \
  }                                    \
  namespace avx512 {                   \
  declaration;                         \
  }
#define LIFE_SIMD_PICK(set, name)                       \
  ((set) == life::InstructionSet::avx512 ? avx512::name \
   : (set) == life::InstructionSet::avx2 ? avx2::name   \
                                         : portable::name)
#else
#define LIFE_SIMD_DECLARE(declaration) \
  namespace portable {                 \
  declaration;                         \
  }
#define LIFE_SIMD_PICK(set, name) (static_cast<void>(set), portable::name)
#endif
