// Memory on which any SIMD word may be laid.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>

namespace life::tiles {

// The words start with any value, and cost nothing until they are written.
class AlignedWords {
 public:
  AlignedWords() = default;
  explicit AlignedWords(std::size_t size)
      : words_(static_cast<std::uint64_t*>(operator new(size * sizeof(std::uint64_t), alignment))),
        size_(size) {}

  [[nodiscard]] std::uint64_t* data() const { return words_.get(); }
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  static constexpr std::align_val_t alignment{64};
  struct Release {
    void operator()(std::uint64_t* words) const { operator delete(words, alignment); }
  };

  std::unique_ptr<std::uint64_t, Release> words_;
  std::size_t size_ = 0;
};

}  // namespace life::tiles
