// libFuzzer's entry point. scripts/fuzz names the target in LIFE_FUZZ_TARGET.
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "targets/targets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace life::fuzz;
  static const Target target = [] {
    const char* name = std::getenv("LIFE_FUZZ_TARGET");
    const auto* found = std::ranges::find(targets, name == nullptr ? "" : name, &Target::name);
    expect(found != targets.end(), "LIFE_FUZZ_TARGET names a target");
    return *found;
  }();
  target.run({data, size});
  return 0;
}
