// What the command prints: results on standard output, everything else on standard error.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/big_int.hpp"

namespace life::cli {

Result<void> print(std::string_view bytes);
void print_note(const std::string& note);
void print_error(const Error& error);

// Puts FILE:LINE:COLUMN, or as much of it as is known, before the message.
Error located_in(const std::string& path, Error error);

// On a terminal, one line that shows how long work is going. It is erased when the work ends.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  // Call it often: it asks for the text, such as "generation 5 of 9", only a few times a second.
  void update(const std::function<std::string()>& describe);

 private:
  double started_;
  double next_update_;
  bool is_shown_ = false;
};

// " (25%)".
std::string share_text(const BigInt& done, const BigInt& whole);

}  // namespace life::cli
