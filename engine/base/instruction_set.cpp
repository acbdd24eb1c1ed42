#include "base/instruction_set.hpp"

namespace life {

std::vector<InstructionSet> available_instruction_sets() {
  std::vector sets{InstructionSet::portable};
#ifdef LIFE_SIMD_X86
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) return sets;
  sets.push_back(InstructionSet::avx2);
  if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
      __builtin_cpu_supports("avx512vl")) {
    sets.push_back(InstructionSet::avx512);
  }
#endif
  return sets;
}

InstructionSet best_instruction_set() { return available_instruction_sets().back(); }

}  // namespace life
