// Decodes the counts and symbols of an RLE or MCell body, which may be cut anywhere into lines.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "formats/reading/cell_sink.hpp"
#include "formats/reading/intake.hpp"

namespace life::formats {

class RunDecoder {
 public:
  enum class Dialect : std::uint8_t { rle, mcell };

  RunDecoder(Dialect dialect, const Intake& intake) : dialect_(dialect), intake_(intake) {}

  // Gives what follows the final `!`, once that is met.
  Result<std::optional<std::string_view>> feed(const Line& line);

  [[nodiscard]] bool is_within_item() const { return count_ != 0 || prefix_ != 0; }
  [[nodiscard]] std::int64_t rows() const { return start_.y + (x() > 0 ? 1 : 0); }
  Pattern build(const Point& origin);

 private:
  [[nodiscard]] std::int64_t x() const { return start_.x + static_cast<std::int64_t>(filled_); }
  [[nodiscard]] int prefix_of(char symbol) const;

  void take_short_runs(std::string_view& text);
  Result<void> take_symbol(std::string_view& text, const Line& line);
  std::optional<int> state_of(char symbol);
  void add_run(std::int64_t length, int state);
  void flush();

  Dialect dialect_;
  const Intake& intake_;
  CellSink sink_;
  // Cells of states 0 and 1 gather in a word, which starts at `start_`.
  Cell start_;
  std::uint64_t word_ = 0;
  std::uint64_t filled_ = 0;
  std::uint64_t count_ = 0;
  int prefix_ = 0;  // Of a two-letter state, from 1 to 10.
};

}  // namespace life::formats
