#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <random>
#include <thread>

#include "cli/host.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace life::host {

double seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

std::uint64_t fresh_seed() {
  std::random_device device;
  return (std::uint64_t{device()} << 32U) | device();
}

int cores() {
#ifdef __linux__
  cpu_set_t allowed;  // A batch scheduler or a container may grant only some.
  if (::sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

std::uint64_t usable_memory() {
  return static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES)) * ::sysconf(_SC_PAGESIZE);
}

void limit_memory([[maybe_unused]] std::uint64_t bytes) {
#ifndef LIFE_SANITIZE  // AddressSanitizer reserves terabytes.
  constexpr std::uint64_t code_and_stack = std::uint64_t{2} << 20U;  // RLIMIT_DATA counts neither.
  rlimit limit = {};
  ::getrlimit(RLIMIT_DATA, &limit);
  limit.rlim_cur = std::min<rlim_t>(limit.rlim_cur, bytes - code_and_stack);
  ::setrlimit(RLIMIT_DATA, &limit);
#endif
#ifdef __GLIBC__
  // Large blocks go back to the system when freed, so they leave no holes that count against us.
  ::mallopt(M_MMAP_THRESHOLD, 128 << 10);
#endif
}

}  // namespace life::host
