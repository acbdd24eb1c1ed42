// Makes allocation fail on demand. It replaces operator new, so only one file of a test executable
// may include it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <new>

namespace life {

// While one exists, `successes` allocations succeed and the next `failures` fail.
class Shortage {
 public:
  Shortage(int successes, int failures) : successes_(successes), failures_(failures) {
    current() = this;
  }
  Shortage(const Shortage&) = delete;
  Shortage& operator=(const Shortage&) = delete;
  ~Shortage() { current() = nullptr; }

  [[nodiscard]] bool has_struck() const { return successes_ < 0; }

  static void* allocate(std::size_t size, std::size_t alignment) {
    Shortage* const shortage = current();
    if (shortage != nullptr && shortage->successes_-- <= 0 && shortage->failures_-- > 0) {
      throw std::bad_alloc{};
    }
    alignment = std::max(alignment, alignof(std::max_align_t));
    void* const memory = std::aligned_alloc(alignment, ((size / alignment) + 1) * alignment);
    if (memory == nullptr) throw std::bad_alloc{};
    return memory;
  }

 private:
  static Shortage*& current() {
    static Shortage* shortage = nullptr;  // NOLINT(*-avoid-non-const-global-variables)
    return shortage;
  }

  int successes_;
  int failures_;
};

}  // namespace life

// NOLINTBEGIN(misc-definitions-in-headers)
void* operator new(std::size_t size) { return life::Shortage::allocate(size, 1); }
void* operator new(std::size_t size, std::align_val_t alignment) {
  return life::Shortage::allocate(size, static_cast<std::size_t>(alignment));
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return std::malloc(size);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
  std::free(memory);
}
// NOLINTEND(misc-definitions-in-headers)
