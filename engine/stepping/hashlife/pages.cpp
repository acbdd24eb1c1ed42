#include "stepping/hashlife/pages.hpp"

#include <algorithm>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace life::hashlife {
namespace {

constexpr std::size_t addressable_pages = (std::size_t{1} << (32 - page_shift)) - 2;
constexpr std::size_t largest_slab_pages = 32;
constexpr std::align_val_t slab_alignment{cache_line};

#ifdef __linux__
// Look-ups land anywhere, so with small pages most of them would miss the TLB too. The heap would
// keep the padding that aligns a huge page, and that counts against a limit on the process.
constexpr std::size_t huge_page_bytes = largest_slab_pages * page_bytes;

void* map_huge_page() {
  constexpr std::size_t padded = 2 * huge_page_bytes;
  void* const range = mmap(nullptr, padded, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (range == MAP_FAILED) throw std::bad_alloc{};
  void* page = range;
  std::size_t from_page = padded;
  std::align(huge_page_bytes, huge_page_bytes, page, from_page);
  if (page != range) munmap(range, padded - from_page);
  munmap(static_cast<std::byte*>(page) + huge_page_bytes, from_page - huge_page_bytes);
  if (mprotect(page, huge_page_bytes, PROT_READ | PROT_WRITE) != 0) {
    munmap(page, huge_page_bytes);
    throw std::bad_alloc{};
  }
  madvise(page, huge_page_bytes, MADV_HUGEPAGE);
  return page;
}
#endif

void* allocate_slab(std::size_t bytes) {
#ifdef __linux__
  if (bytes == huge_page_bytes) return map_huge_page();
#endif
  return ::operator new(bytes, slab_alignment);
}

}  // namespace

void Pages::FreeSlab::operator()(void* slab) const {
#ifdef __linux__
  if (bytes == huge_page_bytes) {
    munmap(slab, bytes);
    return;
  }
#endif
  ::operator delete(slab, slab_alignment);
}

void Pages::set_limit(std::size_t bytes) {
  limit_ = std::clamp(bytes / page_bytes, allocated(), addressable_pages);
}

void Pages::clear() {
  pages_.resize(1);
  spare_.clear();
  slabs_.clear();
}

Id Pages::take() {
  if (available() == 0) return empty;
  if (spare_.empty()) {
    const std::size_t wanted = allocated() < largest_slab_pages / 2 ? 4 : largest_slab_pages;
    if (!add_slab(std::min(wanted, available())) && !add_slab(1)) {
      limit_ = allocated();
      return empty;
    }
  }
  const Id page = spare_.back();
  spare_.pop_back();
  return page;
}

bool Pages::add_slab(std::size_t pages) {
  try {
    if (pages_.capacity() < pages_.size() + pages) pages_.reserve(2 * (pages_.size() + pages));
    spare_.reserve(pages_.capacity());
    std::unique_ptr<void, FreeSlab> slab{allocate_slab(pages * page_bytes), {pages * page_bytes}};
    slabs_.push_back(std::move(slab));
  } catch (const std::bad_alloc&) {
    return false;
  }
  for (std::size_t i = 0; i < pages; ++i) {
    pages_.push_back(static_cast<std::uint64_t*>(slabs_.back().get()) + (i * page_words));
  }
  for (std::size_t i = 0; i < pages; ++i) spare_.push_back((allocated() - i) << page_shift);
  return true;
}

}  // namespace life::hashlife
