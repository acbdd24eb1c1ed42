// Short ways to read a text and to say what it held.
#pragma once

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <string>
#include <vector>

#include "formats/read.hpp"
#include "formats/write.hpp"
#include "support/reference.hpp"

namespace life {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;
using Strings = std::vector<std::string>;

inline Reading reading_of(std::string_view text, const ReadOptions& options = {}) {
  auto reading = read_pattern(text, options);
  if (!reading) FAIL(reading.error().message << "\nin: " << text.substr(0, 500));
  return *reading;
}

inline Document document_in(std::string_view text) { return reading_of(text).document; }

// Such as ".1./..1/111 B3/S23", with a digit for each state, or "2:5: cause".
inline std::string summary_of(std::string_view text, const ReadOptions& options = {}) {
  const auto reading = read_pattern(text, options);
  if (!reading) {
    const Error& error = reading.error();
    return std::to_string(error.line) + ":" + std::to_string(error.column) + ": " + error.message;
  }
  const Document& document = reading->document;
  const Rect bounds = document.pattern.bounds().value_or(Rect{});
  std::string rows;
  for (int y = 0; y < bounds.height && y < 50; ++y) {
    if (y > 0) rows += '/';
    for (int x = 0; x < bounds.width && x < 50; ++x) {
      const State state = document.pattern.at(bounds.corner() + Point{x, y});
      rows += state == 0 ? "." : std::to_string(state);
    }
  }
  return rows + " " + to_string(document.rule, document.world);
}

inline Rect bounds_in(std::string_view text) { return document_in(text).pattern.bounds().value(); }

inline Written written_as(const Document& document, Format format,
                          const WriteOptions& options = {}) {
  auto written = write_pattern(document, format, options);
  if (!written) FAIL(written.error().message);
  return *written;
}

inline const std::string glider = ".1./..1/111 B3/S23";
inline const std::string highlife_glider = ".1./..1/111 B36/S23";

// A full square of side 2^level.
inline std::string full_square(int level) {
  std::string text = "[M2]\n";
  for (int row = 0; row < 8; ++row) text += "********$";
  for (int k = 4; k <= level; ++k) {
    text += "\n" + std::to_string(k);
    for (int i = 0; i < 4; ++i) text += " " + std::to_string(k - 3);
  }
  return text;
}

}  // namespace life
