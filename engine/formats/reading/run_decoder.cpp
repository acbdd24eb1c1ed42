#include "formats/reading/run_decoder.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"

namespace life::formats {
namespace {

constexpr std::uint64_t word_bits = 64;
constexpr int letters = 24;  // A to X.

// A soup's branches cannot be foreseen, so its short runs are looked up, two characters at a time.
// A character's kind is one of these, or its value if it is a digit from 2 to 9.
constexpr unsigned dead = 0;
constexpr unsigned alive = 1;
constexpr unsigned other = 10;
constexpr unsigned kind_count = other + 1;

using Kinds = std::array<std::uint8_t, 256>;

constexpr Kinds kinds_for(std::string_view dead_symbols, std::string_view live_symbols) {
  Kinds kinds{};
  kinds.fill(other);
  for (std::uint8_t digit = 2; digit <= 9; ++digit) kinds['0' + digit] = digit;
  for (const char c : dead_symbols) kinds[static_cast<unsigned char>(c)] = dead;
  for (const char c : live_symbols) kinds[static_cast<unsigned char>(c)] = alive;
  return kinds;
}

constexpr Kinds rle_kinds = kinds_for("b.", "oA");
constexpr Kinds mcell_kinds = kinds_for(".", "A");

struct Stretch {
  std::uint16_t cells;
  std::uint16_t length;
};

constexpr std::uint16_t longest_stretch = 10;
constexpr std::uint16_t unknown = 1000;  // A length that fits no word.

constexpr Stretch stretch_of(unsigned before, unsigned kind) {
  const bool is_counted = before > alive;
  if (kind == other || (kind > alive && is_counted)) return {0, unknown};
  const unsigned length = kind > alive ? 0 : std::max(1U, before);
  return {static_cast<std::uint16_t>(kind == alive ? (1U << length) - 1 : 0),
          static_cast<std::uint16_t>(length)};
}

// By the kinds of two characters, and of the one before them.
constexpr auto stretches = [] {
  std::array<Stretch, std::size_t{other} * kind_count * kind_count> table{};
  for (unsigned i = 0; i < table.size(); ++i) {
    const unsigned middle = i / kind_count % kind_count;
    const Stretch first = stretch_of(i / kind_count / kind_count, middle);
    const Stretch second = stretch_of(middle, i % kind_count);
    table[i] = {static_cast<std::uint16_t>(first.cells | (second.cells << (first.length % 16))),
                static_cast<std::uint16_t>(first.length + second.length)};
  }
  return table;
}();

bool is_state_letter(char c) { return c >= 'A' && c < 'A' + letters; }

}  // namespace

Result<std::optional<std::string_view>> RunDecoder::feed(const Line& line) {
  std::string_view text = line.text;
  while (true) {
    if (prefix_ == 0 && intake_.states() == 2) take_short_runs(text);
    if (text.empty()) return std::nullopt;
    if (text.front() == '!' && prefix_ == 0) return text.substr(1);
    const std::string_view place = text;
    if (filled_ + longest_stretch >= word_bits) {
      flush();
    } else if (auto done = take_symbol(text, line); !done) {
      return Failure{std::move(done.error())};
    }
    if (x() > CellSink::reach || start_.y > CellSink::reach) return too_far(line.part(place));
    if (sink_.is_full()) return too_large(line.part(place));
  }
}

void RunDecoder::take_short_runs(std::string_view& text) {
  if (count_ == 1 || count_ > 9) return;
  const Kinds& kinds = dialect_ == Dialect::rle ? rle_kinds : mcell_kinds;
  std::uint64_t word = word_;
  std::uint64_t filled = filled_;
  auto before = static_cast<std::size_t>(count_);
  const char* next = text.data();
  for (const char* const end = next + (text.size() / 2 * 2); next != end; next += 2) {
    const std::size_t first = kinds[static_cast<unsigned char>(next[0])];
    const std::size_t second = kinds[static_cast<unsigned char>(next[1])];
    const Stretch stretch = stretches[(((before * kind_count) + first) * kind_count) + second];
    if (filled + stretch.length >= word_bits) break;
    word |= std::uint64_t{stretch.cells} << filled;
    filled += stretch.length;
    before = second;
  }
  word_ = word;
  filled_ = filled;
  count_ = before > alive ? before : 0;
  text.remove_prefix(static_cast<std::size_t>(next - text.data()));
}

int RunDecoder::prefix_of(char symbol) const {
  const char first = dialect_ == Dialect::rle ? 'p' : 'a';
  return symbol >= first && symbol < first + 10 ? symbol - first + 1 : 0;
}

Result<void> RunDecoder::take_symbol(std::string_view& text, const Line& line) {
  const Line place = line.part(text.substr(0, 1));
  const char symbol = text.front();
  if (const std::size_t length = is_alphanumeric(symbol) ? 0 : space_length(text)) {
    text.remove_prefix(length);
    return {};
  }
  if (prefix_ != 0 && !is_state_letter(symbol)) {
    return place.error("expected a capital from A to X, not " + quote(place.text));
  }
  text.remove_prefix(1);
  if (is_digit(symbol)) {
    count_ = (count_ * 10) + static_cast<unsigned>(symbol - '0');
    if (count_ > CellSink::reach) return too_far(place);
    return {};
  }
  // Alone, these letters are live cells. A line may break between the two letters of a state.
  const bool continues = text.empty() ? intake_.states() > letters + 2 : is_state_letter(text[0]);
  if (prefix_of(symbol) != 0 && continues) {
    prefix_ = prefix_of(symbol);
    return {};
  }
  const auto length = static_cast<std::int64_t>(std::max<std::uint64_t>(1, count_));
  count_ = 0;
  if (symbol == '$') {
    flush();
    start_ = {0, start_.y + length};
    return {};
  }
  const auto state = state_of(symbol);
  if (!state) return place.error("unexpected " + quote(place.text) + " among the cells");
  if (*state >= intake_.states()) return intake_.bad_state(*state, place);
  add_run(length, *state);
  return {};
}

std::optional<int> RunDecoder::state_of(char symbol) {
  const int prefix = std::exchange(prefix_, 0);
  if (dialect_ == Dialect::rle && prefix == 0) {
    if (intake_.states() == 2 && (symbol == 'B' || symbol == 'O')) symbol = to_lower(symbol);
    if (symbol == 'b') return 0;
    if (symbol >= 'o' && symbol <= 'z') return 1;
  }
  if (symbol == '.') return 0;
  if (is_state_letter(symbol)) return (prefix * letters) + (symbol - 'A' + 1);
  return std::nullopt;
}

void RunDecoder::add_run(std::int64_t length, int state) {
  if (state <= 1 && std::cmp_less(filled_ + length, word_bits)) {
    word_ |= ((std::uint64_t{1} << length) - 1) * state << filled_;
    filled_ += length;
    return;
  }
  flush();
  if (state != 0) sink_.add_run(start_, length, static_cast<State>(state));
  start_.x += length;
}

void RunDecoder::flush() {
  if (word_ != 0) sink_.add_bits(start_, word_);
  start_.x = x();
  word_ = filled_ = 0;
}

Pattern RunDecoder::build(const Point& origin) {
  flush();
  return sink_.build(origin);
}

}  // namespace life::formats
