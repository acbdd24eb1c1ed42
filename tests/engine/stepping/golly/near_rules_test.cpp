// Random rules of every 3x3 family, on random grids and soups, against bgolly.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <random>

#include "rules/rule_text.hpp"
#include "support/golly.hpp"

namespace life {
namespace {

class Dice {
 public:
  explicit Dice(int seed) : random_(seed) {}

  int roll(int low, int high) { return low + static_cast<int>(random_() % (high - low + 1)); }
  bool chance(int percent) { return roll(0, 99) < percent; }

  std::string counts(int first, int last, bool with_letters = false) {
    const std::array<std::string, 5> letters{"", "ce", "ceaikn", "ceaiknjqry", "ceaiknjqrytwz"};
    std::string text;
    for (int count = first; count <= last; ++count) {
      if (!chance(with_letters ? 60 : 40)) continue;
      std::string chosen;
      for (const char letter : letters.at(std::min(count, 8 - count))) {
        if (with_letters && chance(40)) chosen += letter;
      }
      text += std::to_string(count) + (!chosen.empty() && chance(40) ? "-" : "") + chosen;
    }
    return text;
  }

  std::string map(int length, bool allows_b0) {
    const std::string digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text = "MAP";
    for (int i = 0; i < length; ++i) text += digits.at(roll(0, i == 0 && !allows_b0 ? 31 : 63));
    return text;
  }

  // Every kind of grid comes up in any 12 turns.
  std::string grid(int turn) {
    const std::string w = std::to_string(chance(20) ? roll(1, 4) : roll(5, 70));
    const std::string h = std::to_string(chance(20) ? roll(1, 4) : roll(5, 40));
    const std::string shift = (chance(50) ? "+" : "-") + std::to_string(roll(1, 9));
    const std::string one = chance(50) ? "+1" : "";
    const std::string endless = chance(50) ? "0," + h : w + ",0";
    const std::array<std::string, 12> grids{"",
                                            "",
                                            ":P" + w + "," + h,
                                            ":T" + w + "," + h,
                                            ":T" + w + shift + "," + h,
                                            ":T" + w + "," + h + shift,
                                            ":T" + endless,
                                            ":P" + endless,
                                            ":K" + w + "*" + one + "," + h,
                                            ":K" + w + "," + h + "*" + one,
                                            ":C" + w + "," + h,
                                            ":S" + h};
    return grids.at(turn % grids.size());
  }

 private:
  std::mt19937 random_;
};

using RuleMaker = std::string (*)(Dice&);

void check_family(const std::string& algorithm, RuleMaker make_rule) {
  golly::require();
  const int seed = GENERATE(range(0, 24));
  CAPTURE(seed);
  Dice dice{seed};
  golly::Case test{algorithm, make_rule(dice)};
  test.rule += dice.grid(seed);
  const auto parsed = parse_rule(test.rule);
  if (!parsed) FAIL(parsed.error().message);
  const World& world = parsed->world;
  test.cells = reference::random_cells(world.width == 0 ? 20 : world.width,
                                       world.height == 0 ? 15 : world.height, seed,
                                       parsed->rule->states(), dice.roll(15, 60));
  test.generations = dice.roll(1, 12);
  test.first_generation = dice.roll(0, 1);
  golly::check_engines(test);
}

std::string birth_survival(Dice& dice, int neighbors, bool with_letters = false) {
  const std::string birth = dice.counts(1, neighbors, with_letters);
  return "B" + birth + "/S" + dice.counts(0, neighbors, with_letters);
}

std::string any_neighborhood(Dice& dice, const std::string& before_suffix = "") {
  switch (dice.roll(0, 3)) {
    case 0: return birth_survival(dice, 4) + before_suffix + "V";
    case 1: return birth_survival(dice, 6) + before_suffix + "H";
    case 2: return birth_survival(dice, 8, true) + before_suffix;
    default: return birth_survival(dice, 8) + before_suffix;
  }
}

int map_length(Dice& dice) { return std::array{6, 22, 86}.at(dice.roll(0, 2)); }

std::string state_count(Dice& dice) {
  return "/" + std::to_string(dice.chance(80) ? dice.roll(3, 9) : dice.roll(10, 256));
}

}  // namespace

TEST_CASE("totalistic rules agree with bgolly") {
  check_family("QuickLife", [](Dice& dice) { return birth_survival(dice, 8); });
}

TEST_CASE("von Neumann and hexagonal rules agree with bgolly") {
  check_family("QuickLife", [](Dice& dice) {
    return dice.chance(50) ? birth_survival(dice, 4) + "V" : birth_survival(dice, 6) + "H";
  });
}

TEST_CASE("isotropic rules agree with bgolly") {
  check_family("QuickLife", [](Dice& dice) { return birth_survival(dice, 8, true); });
}

TEST_CASE("B0 rules agree with bgolly") {
  check_family("QuickLife", [](Dice& dice) { return any_neighborhood(dice).insert(1, "0"); });
}

TEST_CASE("MAP rules agree with bgolly") {
  check_family("QuickLife", [](Dice& dice) { return dice.map(map_length(dice), true); });
}

TEST_CASE("Wolfram rules agree with bgolly") {
  check_family("QuickLife", [](Dice& dice) { return "W" + std::to_string(2 * dice.roll(0, 127)); });
}

TEST_CASE("Generations rules agree with bgolly") {
  check_family("Generations", [](Dice& dice) { return any_neighborhood(dice, state_count(dice)); });
}

TEST_CASE("Generations MAP rules agree with bgolly") {
  check_family("Generations", [](Dice& dice) {
    const std::string map = dice.map(map_length(dice), false);
    return map + state_count(dice);
  });
}

TEST_CASE("LifeHistory agrees with bgolly") {
  check_family("RuleLoader", [](Dice&) -> std::string { return "LifeHistory"; });
}

}  // namespace life
