// Circuits are found by a search, so many rules are tried, each on all 512 neighbourhoods.
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <random>
#include <string>
#include <string_view>

#include "rules/rule_text.hpp"
#include "stepping/kernels/kernels.hpp"

using namespace life;

namespace {

constexpr unsigned per_row = 21;
constexpr unsigned per_window = 256;

// Neighbourhoods from `first` on, side by side, each in a 3x3 square of its own.
WindowPlane window_of_neighborhoods(unsigned first) {
  WindowPlane window{};
  for (unsigned i = 0; i < per_window; ++i) {
    for (unsigned cell = 0; cell < 9; ++cell) {
      const std::uint64_t alive = ((first + i) >> (8 - cell)) & 1U;
      window.rows.at((i / per_row * 3) + (cell / 3)) |= alive << ((i % per_row * 3) + (cell % 3));
    }
  }
  return window;
}

void check_rule(const std::string& name, std::mt19937& random) {
  CAPTURE(name);
  const auto parsed = parse_rule(name);
  REQUIRE(parsed);
  const BitRule& rule = *parsed->rule->bits();
  const auto sets = available_instruction_sets();
  const RuleKernel kernel{rule, sets[random() % sets.size()]};
  NeighborhoodTable computed;
  for (const unsigned first : {0U, per_window}) {
    WindowPlane window = window_of_neighborhoods(first);
    kernel.advance_window(&window, 1, false);
    for (unsigned i = 0; i < per_window; ++i) {
      const std::uint64_t row = window.rows.at((i / per_row * 3) + 1);
      computed[first + i] = ((row >> ((i % per_row * 3) + 1)) & 1U) != 0;
    }
  }
  CHECK(computed == rule.tables[0]);
}

std::string some_of(std::string_view choices, std::mt19937& random) {
  std::string chosen;
  for (const char choice : choices) {
    if (random() % 2 == 0) chosen += choice;
  }
  return chosen;
}

// Each count gets letters with a chance of one in `rarity`.
std::string some_conditions(unsigned rarity, std::mt19937& random) {
  constexpr std::array<std::string_view, 7> letters{
      "ce", "cekain", "cekainyqjr", "cekainyqjrtwz", "cekainyqjr", "cekain", "ce"};
  std::string conditions;
  for (const char count : some_of("1234567", random)) {
    conditions += count;
    if (random() % rarity == 0) conditions += some_of(letters.at(count - '1'), random);
  }
  return conditions;
}

}  // namespace

TEST_CASE("a circuit gives its rule's table, for rules that count") {
  std::mt19937 random{1};
  check_rule("B2/S013V", random);
  for (int i = 0; i < 15; ++i) {
    check_rule("B" + some_of("1234", random) + "/S" + some_of("01234", random) + "V", random);
    check_rule("B" + some_of("123456", random) + "/S" + some_of("0123456", random) + "H", random);
    check_rule("B" + some_of("012345678", random) + "/S" + some_of("012345678", random), random);
  }
}

TEST_CASE("a circuit gives its rule's table, for isotropic rules") {
  std::mt19937 random{2};
  for (unsigned i = 0; i < 60; ++i) {
    const std::string birth = some_conditions(1 + (i % 6), random);
    check_rule("B" + birth + "/S" + some_conditions(1 + (i % 6), random), random);
  }
}
