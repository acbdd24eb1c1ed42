#include "formats/reading/run_decoder.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"

namespace life::formats {
namespace {

constexpr std::uint64_t word_bits = 64;
constexpr int letters = 24;  // A to X.

// What a character does in the inner loop, as masks, since a soup's branches cannot be foreseen.
struct Step {
  std::int8_t digit = 0;
  std::int8_t is_run = 0;  // 0 or -1.
  std::int8_t is_alive = 0;
  std::uint8_t stop = 0;  // `word_bits` for the characters that the loop does not know.
};

using Steps = std::array<Step, 256>;

constexpr Steps steps_for(std::string_view dead, std::string_view alive) {
  Steps steps{};
  steps.fill({0, 0, 0, word_bits});
  for (std::int8_t digit = 0; digit <= 9; ++digit) steps['0' + digit] = {digit, 0, 0, 0};
  for (const char c : dead) steps[static_cast<unsigned char>(c)] = {0, -1, 0, 0};
  for (const char c : alive) steps[static_cast<unsigned char>(c)] = {0, -1, -1, 0};
  return steps;
}

constexpr Steps rle_steps = steps_for("b.", "oA");
constexpr Steps mcell_steps = steps_for(".", "A");

std::uint64_t widened(std::int8_t value) { return static_cast<std::uint64_t>(std::int64_t{value}); }

bool is_state_letter(char c) { return c >= 'A' && c < 'A' + letters; }

}  // namespace

Result<std::optional<std::string_view>> RunDecoder::feed(const Line& line) {
  std::string_view text = line.text;
  while (true) {
    if (prefix_ == 0) take_short_runs(text);
    if (text.empty()) return std::nullopt;
    if (text.front() == '!' && prefix_ == 0) return text.substr(1);
    const std::string_view place = text;
    if (auto done = take_symbol(text, line); !done) return Failure{std::move(done.error())};
    if (x() > CellSink::reach || start_.y > CellSink::reach) return too_far(line.part(place));
    if (sink_.is_full()) return too_large(line.part(place));
  }
}

void RunDecoder::take_short_runs(std::string_view& text) {
  const Steps& steps = dialect_ == Dialect::rle ? rle_steps : mcell_steps;
  std::uint64_t word = word_;
  std::uint64_t filled = filled_;
  std::uint64_t count = count_;
  const char* next = text.data();
  for (const char* const end = next + text.size(); next != end; ++next) {
    const Step& step = steps[static_cast<unsigned char>(*next)];
    const std::uint64_t is_run = widened(step.is_run);
    const std::uint64_t after = filled + ((count + (count == 0 ? 1 : 0)) & is_run);
    if ((after | count | step.stop) >= word_bits) break;
    word |= ((std::uint64_t{1} << after) - (std::uint64_t{1} << filled)) & widened(step.is_alive);
    count = ((count * 10) + widened(step.digit)) & ~is_run;
    filled = after;
  }
  word_ = word;
  filled_ = filled;
  count_ = count;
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
  flush();
  if (state == 1 && std::cmp_less(length, word_bits)) {
    filled_ = static_cast<std::uint64_t>(length);
    word_ = (std::uint64_t{1} << filled_) - 1;
    return;
  }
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
