#include "stepping/hashlife/pages.hpp"

#include <algorithm>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace life::hashlife {
namespace {

constexpr std::size_t addressable_pages = (std::size_t{1} << (32 - page_shift)) - 2;
constexpr std::size_t largest_slab_pages = 32;
constexpr std::size_t largest_slab_bytes = largest_slab_pages * page_bytes;

// Look-ups land anywhere, so with small pages most of them would miss the TLB too.
#ifdef __linux__
constexpr std::size_t largest_slab_alignment = largest_slab_bytes;
void prefer_huge_page(void* slab) { madvise(slab, largest_slab_bytes, MADV_HUGEPAGE); }
#else
constexpr std::size_t largest_slab_alignment = cache_line;
void prefer_huge_page(void* /*slab*/) {}
#endif

}  // namespace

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
  const bool largest = pages == largest_slab_pages;
  const std::align_val_t alignment{largest ? largest_slab_alignment : cache_line};
  try {
    if (pages_.capacity() < pages_.size() + pages) pages_.reserve(2 * (pages_.size() + pages));
    spare_.reserve(pages_.capacity());
    std::unique_ptr<void, FreeSlab> slab{::operator new(pages * page_bytes, alignment),
                                         {alignment}};
    slabs_.push_back(std::move(slab));
  } catch (const std::bad_alloc&) {
    return false;
  }
  if (largest) prefer_huge_page(slabs_.back().get());
  for (std::size_t i = 0; i < pages; ++i) {
    pages_.push_back(static_cast<std::uint64_t*>(slabs_.back().get()) + (i * page_words));
  }
  for (std::size_t i = 0; i < pages; ++i) spare_.push_back((allocated() - i) << page_shift);
  return true;
}

}  // namespace life::hashlife
