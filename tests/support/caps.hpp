// Holds a test to 1 GiB of address space and 5 s of processor time, which a busy machine does not
// stretch. Sanitizers and wasm distort both, so there it checks nothing.
#pragma once

#include <catch2/catch_test_macros.hpp>
#include <ctime>

#if defined(__linux__) && !defined(LIFE_SANITIZE) && !defined(__EMSCRIPTEN__)
#include <sys/resource.h>

namespace life {

class Caps {
 public:
  static constexpr bool hold = true;

  Caps() {
    REQUIRE(getrlimit(RLIMIT_AS, &before_) == 0);
    const rlimit capped{std::min(before_.rlim_cur, rlim_t{1} << 30U), before_.rlim_max};
    REQUIRE(setrlimit(RLIMIT_AS, &capped) == 0);
  }
  Caps(const Caps&) = delete;
  Caps& operator=(const Caps&) = delete;
  ~Caps() {
    setrlimit(RLIMIT_AS, &before_);
    CHECK(std::clock() - start_ < 5 * CLOCKS_PER_SEC);
  }

 private:
  rlimit before_{};
  std::clock_t start_ = std::clock();
};

}  // namespace life
#else
namespace life {

struct Caps {
  static constexpr bool hold = false;
};

}  // namespace life
#endif
