// Counts the memory that the history keeps alive. Nodes shared by several patterns count once.
#pragma once

#include <cstddef>
#include <memory>
#include <unordered_map>

#include "pattern/pattern.hpp"

namespace life::sim {

class Ledger {
 public:
  // A pattern, and some bytes that go with it, on the ledger for as long as this lives.
  class Entry {
   public:
    Entry(Ledger& ledger, Pattern pattern, std::size_t other_bytes);
    Entry(const Entry&) = delete;
    Entry& operator=(const Entry&) = delete;
    ~Entry();

    [[nodiscard]] const Pattern& pattern() const { return pattern_; }
    [[nodiscard]] std::size_t added_bytes() const { return added_bytes_; }  // When it was made.
    void set_other_bytes(std::size_t bytes);

   private:
    Ledger& ledger_;
    Pattern pattern_;
    std::size_t other_bytes_ = 0;
    std::size_t added_bytes_ = 0;
  };

  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  void retain(const Node* node);
  void release(const Node* node);

  std::unordered_map<const Node*, std::size_t> references_;
  std::size_t bytes_ = 0;
};

}  // namespace life::sim
