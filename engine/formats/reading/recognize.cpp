#include "formats/reading/recognize.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/reading/plaintext.hpp"
#include "formats/reading/rle_header.hpp"

namespace life::formats {
namespace {

// How far into a line of prose a pattern is looked for.
constexpr std::size_t farthest_start = 4096;

struct Sign {
  Reader read = nullptr;
  std::string_view at = {};  // Within the line.
};

bool is_comment(const Line& line) { return line.starts_with('#') || line.starts_with('!'); }

// The first place where a word starts and `matches`.
std::optional<std::string_view> find_word(std::string_view text,
                                          bool (*matches)(std::string_view)) {
  for (std::size_t i = 0; i < std::min(text.size(), farthest_start); ++i) {
    const bool starts_word = is_letter(text[i]) && (i == 0 || !is_alphanumeric(text[i - 1]));
    if (starts_word && matches(text.substr(i))) return text.substr(i);
  }
  return std::nullopt;
}

bool starts_header(std::string_view text) {
  return starts_with_field(text, "x") || starts_with_field(text, "y") ||
         starts_with_field(text, "rule");
}

// Prose may well say "x = 3, y = 5", so a header must give a rule or lead to cells.
bool is_sound_header(const Lines& lines, std::string_view text) {
  RleHeader header;
  auto rest = read_fields(lines->part(text.substr(0, farthest_start)), header);
  if (!rest || !header.width || !header.height) return false;
  if (header.rule) return true;
  std::string_view cells = rest->empty() ? lines.after().skipping_blanks()->text : *rest;
  if (cells.starts_with('#') || starts_header(cells)) return true;
  const std::string_view word = take_word(cells);
  return looks_like_runs(word) || (cells.empty() && word.ends_with('!'));
}

Reader reader_of_first_line(std::string_view text) {
  if (take(text, "[M2]")) return read_macrocell;
  if (take(text, "#MCell")) return read_mcell;
  if (take(text, "#Life") && trim_start(text).starts_with("1.0")) return read_life;
  return nullptr;
}

// `!Name:` may also head RLE, whose header then speaks for it.
bool is_named_picture(Lines lines) {
  std::string_view text = lines->text;
  if (!take(text, "!") || !starts_with_any_case(trim_start(text), "Name:")) return false;
  for (lines.next(); !lines.done() && (lines->is_blank() || lines->starts_with('!'));
       lines.next()) {
    if (starts_with_any_case(trim_start(lines->text.substr(lines->is_blank() ? 0 : 1)), "Name:")) {
      return false;
    }
  }
  return looks_like_row(lines->text);
}

Sign marked_sign(const Lines& lines) {
  const std::string_view text = lines->text;
  if (const Reader read = reader_of_first_line(text)) return {read, text};
  if (is_named_picture(lines)) return {read_plaintext, text};
  if (is_comment(*lines) || !is_one_of('=', text)) return {};
  const auto header = find_word(text, starts_header);
  return header && is_sound_header(lines, *header) ? Sign{read_rle, *header} : Sign{};
}

bool starts_apgcode(std::string_view text) {
  if (!take(text, "xs") && !take(text, "xp") && !take(text, "xq")) return false;
  return take_count(text) && take(text, "_") && !take_while(text, is_alphanumeric).empty();
}

// Whether nothing but this kind of line, blank lines and comments follow.
bool is_all(Lines lines, bool (*matches)(std::string_view)) {
  for (; !lines.done() && !lines->is_fence; lines.next()) {
    if (!lines->is_blank() && !is_comment(*lines) && !matches(lines->text)) return false;
  }
  return true;
}

// `stands_alone` if no prose came before: then less is needed to believe in a pattern.
Sign unmarked_sign(const Lines& lines, bool stands_alone) {
  const std::string_view text = lines->text;
  const Line next = *lines.after();
  std::string_view rest = text;
  if (take(rest, "#P") && parse_pair(rest) && looks_like_row(next.text)) return {read_life, text};
  const bool is_hash_row = text.find_first_not_of("#.") == std::string_view::npos;
  if (is_comment(*lines) && !(is_hash_row && looks_like_row(next.text))) return {};

  if (looks_like_row(text) && !starts_apgcode(text)) {
    const bool is_picture =
        looks_like_row(next.text) && (has_live_cell(text) || has_live_cell(next.text));
    const bool is_runs = is_one_of('$', text) || text.ends_with('!') || looks_like_runs(next.text);
    if (!is_runs && (is_picture || (stands_alone && is_all(lines, looks_like_row)))) {
      return {read_plaintext, text};
    }
  }
  if (is_comment(*lines)) return {};  // Or each of a run of them would look through the rest.
  if (const auto header = find_word(text, starts_header)) {
    // A damaged header must not be passed over, or its rule would be lost.
    const bool leads_to_cells = looks_like_runs(lines.after().skipping_blanks()->text);
    if (leads_to_cells || (stands_alone && header->size() == text.size()))
      return {read_rle, *header};
  }
  if (const auto code = find_word(text, starts_apgcode)) return {read_apgcode, *code};
  for (rest = text; !rest.empty() && text.size() - rest.size() < farthest_start;) {
    const std::string_view word = take_word(rest);
    if (looks_like_runs(word)) return {read_rle, word};
  }
  if (!stands_alone) return {};
  if (text.ends_with('!') && text.find_first_not_of("bo0123456789$ ") == text.size() - 1) {
    return {read_rle, text};
  }
  const auto is_pair = [](std::string_view line) { return parse_pair(line).has_value(); };
  return is_all(lines, is_pair) ? Sign{read_life, text} : Sign{};
}

// Comments belong to the pattern below them, unless it has a first line of its own.
bool takes_comments(const Sign& sign, const Lines& comments, const Lines& mark) {
  if (sign.at.data() != mark.position() || reader_of_first_line(sign.at) != nullptr) return false;
  return sign.read == read_plaintext || comments->starts_with('#');
}

std::optional<Start> find(Lines lines, bool marked) {
  std::optional<Lines> comments;
  bool stands_alone = true;
  for (; !lines.done(); lines.next()) {
    if (lines->is_blank()) continue;
    if (lines->is_fence) {
      comments.reset();
      continue;
    }
    const bool under_bangs = comments && (*comments)->starts_with('!');
    Sign sign = marked ? marked_sign(lines) : unmarked_sign(lines, stands_alone);
    if (!marked && under_bangs && looks_like_row(lines->text)) sign = {read_plaintext, lines->text};
    if (sign.read != nullptr) {
      const bool has_comments = comments && takes_comments(sign, *comments, lines);
      lines.resume_at(sign.at);
      return Start{sign.read, has_comments ? *comments : lines, lines};
    }
    if (!is_comment(*lines)) {
      comments.reset();
      stands_alone = false;
    } else if (!comments || (*comments)->text.front() != lines->text.front()) {
      comments = lines;
    }
  }
  return std::nullopt;
}

bool is_label_of_no_cells(std::string_view text) {
  for (const std::string_view label :
       {"zz_", "ov_", "methuselah_", "messless_", "megasized_", "PATHOLOGICAL"}) {
    if (text.starts_with(label)) return true;
  }
  return take(text, "yl") && take_count(text) && text.starts_with('_');
}

}  // namespace

std::optional<Start> find_marked(Lines lines) { return find(lines, true); }
std::optional<Start> find_unmarked(Lines lines) { return find(lines, false); }

Failure no_pattern(std::string_view text) {
  text = trim(text);
  if (text.empty()) return bad_input("there is no pattern: the text is empty", 1, 1);
  const std::string start = to_lower(text.substr(0, 1024));
  const auto has = [&](std::string_view part) { return start.find(part) != std::string::npos; };
  const Line first = *Lines{text}.skipping_blanks();
  if (has("<!doctype html") || has("<html")) {
    return bad_input("this is an HTML page with no pattern in it", 1, 1);
  }
  if (text.starts_with("PK\3\4")) return bad_input("this is a zip archive; unpack it first", 1, 1);
  if (is_one_of('\0', start)) return bad_input("this is a binary file, not a pattern", 1, 1);
  if (text.starts_with("@RULE")) return bad_input("this is a rule file, not a pattern", 1, 1);
  if (is_label_of_no_cells(first.text)) {
    return first.error(quote(first.text) + " is a Catagolue label, which holds no cells");
  }
  return first.error(
      "found no pattern in the text that starts " + quote(first.text) +
      "; expected RLE, macrocell, plaintext, Life 1.05 or 1.06, MCell or an apgcode");
}

bool ends_pattern(const Lines& lines) {
  const std::string_view text = lines->text;
  if (text.empty() || !is_one_of(text.front(), "xX@#[!")) return false;
  return text.starts_with("@RULE") || starts_with_field(text, "x") ||
         reader_of_first_line(text) != nullptr || is_named_picture(lines);
}

std::optional<Cell> parse_pair(std::string_view text) {
  text = trim(text);
  const auto x = take_integer(text);
  const std::size_t before = text.size();
  take(text, ",");
  text = trim_start(text);
  if (!x || text.size() == before) return std::nullopt;
  const auto y = take_integer(text);
  if (!y || !text.empty()) return std::nullopt;
  return Cell{*x, *y};
}

}  // namespace life::formats
