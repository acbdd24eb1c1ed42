// All of HashLife's memory comes in pages of 64 KiB, from one pool that keeps to the budget.
// Nothing in a page ever moves, and an Id says where it is in 32 bits:
//
//    31             13 12          0
//   +-----------------+-------------+
//   |   page number   | 64-bit word |
//   +-----------------+-------------+
//
// Page 0 is no real page. Id 0 reads as zeros, which is the empty square of every level, and the
// other numbers in that page are free to serve as markers.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <vector>

namespace life::hashlife {

using Id = std::uint32_t;

inline constexpr unsigned page_shift = 13;
inline constexpr Id page_words = 1U << page_shift;
inline constexpr std::size_t page_bytes = page_words * sizeof(std::uint64_t);
inline constexpr int max_record_words = 32;

inline constexpr Id empty = 0;
constexpr bool is_record(Id id) { return id >= page_words; }
constexpr Id page_of(Id id) { return id & ~(page_words - 1); }

// Turns Ids into addresses until the pool next grows. Loops keep one in a register.
struct Addresses {
  std::uint64_t* const* pages = nullptr;

  std::uint64_t* operator[](Id id) const { return pages[id >> page_shift] + (id % page_words); }
};

class Pages {
 public:
  explicit Pages(std::size_t budget_bytes);
  Pages(const Pages&) = delete;
  Pages& operator=(const Pages&) = delete;

  // The first Id of a page with any contents, or `empty` if the budget or the machine has none.
  Id take();
  void give_back(Id page) { spare_.push_back(page); }
  // When the machine refuses memory, the limit drops to what the pool has. This lifts it again.
  void restore_limit() { limit_ = budget_; }

  [[nodiscard]] Addresses addresses() const { return {pages_.data()}; }
  [[nodiscard]] std::size_t limit() const { return limit_; }
  [[nodiscard]] std::size_t available() const { return limit_ - allocated() + spare_.size(); }
  [[nodiscard]] std::size_t allocated() const { return pages_.size() - 1; }

 private:
  struct FreeSlab {
    std::align_val_t alignment;
    void operator()(void* slab) const { ::operator delete(slab, alignment); }
  };

  bool add_slab(std::size_t pages);

  std::size_t budget_;
  std::size_t limit_ = budget_;
  std::array<std::uint64_t, max_record_words> zeros_{};
  std::vector<std::uint64_t*> pages_;
  std::vector<Id> spare_;  // Has the capacity for every page, so giving back cannot fail.
  std::vector<std::unique_ptr<void, FreeSlab>> slabs_;
};

}  // namespace life::hashlife
