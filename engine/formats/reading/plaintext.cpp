// Reads plaintext (.cells) and bare pictures.
#include "formats/reading/plaintext.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "base/text.hpp"
#include "formats/reading/cell_sink.hpp"
#include "formats/reading/intake.hpp"
#include "formats/reading/recognize.hpp"

namespace life::formats {
namespace {

enum class Mark : std::uint8_t { other, dead, alive, filler };

constexpr std::string_view dead_marks = ".,-_";

constexpr auto marks_by_byte = [] {
  std::array<Mark, 256> table{};
  const auto set = [&](std::string_view symbols, Mark mark) {
    for (const char c : symbols) table[static_cast<unsigned char>(c)] = mark;
  };
  set(dead_marks, Mark::dead);
  set("O*oXx@#", Mark::alive);
  set("0123456789 \t\v\f", Mark::filler);
  return table;
}();

Mark mark_of(char c) { return marks_by_byte[static_cast<unsigned char>(c)]; }
bool is_dead(char c) { return mark_of(c) == Mark::dead; }
bool is_alive(char c) { return mark_of(c) == Mark::alive; }

// What the picture as a whole says about its rows.
struct Survey {
  const char* end = nullptr;
  bool draws_with_hashes = true;
  bool draws_with_spaces = true;  // For dead cells, so that indentation counts.
  int left = std::numeric_limits<int>::max();
};

bool is_comment(const Line& line, bool draws_with_hashes) {
  if (!line.starts_with('#')) return line.starts_with('!');
  return !draws_with_hashes || line.text.find_first_not_of("#.-_ ") != std::string_view::npos;
}

Result<Survey> survey(Lines lines) {
  Survey found;
  bool has_rows = false;
  for (; !lines.done() && !lines->is_fence; lines.next()) {
    if (has_rows && ends_pattern(lines)) break;
    if (lines->is_blank() || is_comment(*lines, true)) continue;
    const std::string_view row = lines->text;
    if (!looks_like_row(row)) break;
    has_rows = true;
    found.left = std::min(found.left, lines->column);
    const auto has = [&](std::string_view marks) {
      return row.find_first_of(marks) != std::string_view::npos;
    };
    found.draws_with_hashes = found.draws_with_hashes && !has("O*oXx@");
    found.draws_with_spaces = found.draws_with_spaces && !has(dead_marks);
  }
  if (auto done = check_end(lines, looks_like_row); !done) return Failure{done.error()};
  found.end = lines.position();
  return found;
}

Result<void> read_row(const Line& line, Cell at, const Survey& picture, CellSink& sink) {
  if (picture.draws_with_spaces) at.x = line.column - picture.left;
  std::string_view text = line.text;
  sink.add_marks(text, at);
  if (sink.is_full()) return too_large(line);
  while (!text.empty()) {
    // Beside dots, spaces only spread the picture out.
    if (const std::size_t space = space_length(text)) {
      text.remove_prefix(space);
      at.x += picture.draws_with_spaces ? 1 : 0;
      continue;
    }
    const auto count = take_count(text);
    const Line place = line.part(text.substr(0, 1));
    const bool alive = !text.empty() && is_alive(text.front());
    const auto marks = std::ssize(take_while(text, alive ? is_alive : is_dead));
    if (marks == 0) {
      return place.error("expected 'O' (alive) or '.' (dead), not " + quote(place.text));
    }
    const std::int64_t length = count.value_or(1) + marks - 1;
    if (at.x + length > CellSink::reach) return too_far(place);
    if (alive) sink.add_run(at, length);
    if (sink.is_full()) return too_large(place);
    at.x += length;
  }
  return {};
}

}  // namespace

bool looks_like_row(std::string_view text) {
  std::size_t others = 0;
  std::size_t fillers = 0;
  for (const char c : text) {
    others += mark_of(c) == Mark::other ? 1 : 0;
    fillers += mark_of(c) == Mark::filler ? 1 : 0;
  }
  const std::size_t cells = text.size() - others - fillers;
  if (cells == 0) return false;
  if (others == 0) return !is_digit(text.back());
  return is_one_of('.', text) && others <= 1 + (cells / 8) && cells >= 2 * others;
}

bool has_live_cell(std::string_view row) { return std::ranges::any_of(row, is_alive); }

Result<Pattern> read_plaintext(Lines& lines, Intake& intake) {
  const auto picture = survey(lines);
  if (!picture) return Failure{picture.error()};
  if (auto done = intake.set_rule({}); !done) return Failure{done.error()};
  CellSink sink;
  for (std::int64_t y = 0; !lines.done() && lines.position() != picture->end; lines.next()) {
    if (!is_comment(*lines, picture->draws_with_hashes)) {
      if (auto done = read_row(*lines, {0, y++}, *picture, sink); !done) {
        return Failure{done.error()};
      }
    } else if (lines->starts_with('!')) {
      intake.add_labelled_comment(lines->text.substr(1));
    } else {
      intake.add_hash_comment(lines->text);
    }
  }
  return sink.build();
}

}  // namespace life::formats
