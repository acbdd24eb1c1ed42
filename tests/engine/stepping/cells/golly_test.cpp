// Random rules with a range, and random tables, against bgolly.
#include "support/golly.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <random>
#include <sstream>

#include "rules/ranged/shape.hpp"
#include "rules/rule_text.hpp"

namespace life {
namespace {

class Dice {
 public:
  explicit Dice(unsigned seed) : random_(seed) {}
  int roll(int low, int high) { return low + static_cast<int>(random_() % (high - low + 1)); }
  std::string text(int low, int high) { return std::to_string(roll(low, high)); }

 private:
  std::mt19937 random_;
};

// Its intervals lie about the counts that a soup has, so that it neither dies nor fills at once.
std::string random_ranged_rule(Dice& dice, char shape) {
  const int range = dice.roll(1, 7);
  const int size = ranged::Shape{shape, range}.neighbors();
  std::string rule = "R" + std::to_string(range);
  rule += dice.roll(0, 1) == 0 ? ",C0" : ",C" + dice.text(3, 5);
  rule += ",M" + dice.text(0, 1);
  for (const char* part : {",S", ",B"}) {
    rule += part + dice.text(1, 1 + (size / 5));
    rule += ".." + dice.text(1 + (size / 5), size / 2);
  }
  return rule + ",N" + shape;
}

// Lines mix states, variables that stand once, and variables that repeat or give the result.
std::string random_table(Dice& dice, int states, int neighbors, const std::string& settings) {
  std::string text = "@RULE Random\n@TABLE\nn_states:" + std::to_string(states) + "\n" + settings;
  for (int i = 0; i <= neighbors; ++i) {
    text += "\nvar any" + std::to_string(i) + "={0";
    for (int state = 1; state < states; ++state) text += "," + std::to_string(state);
    text += "}";
  }
  text += "\nvar q={2,1}\nvar p={1,0," + dice.text(2, states - 1) + "}\n";
  for (int line = 0; line < 14; ++line) {
    const int living = dice.roll(0, neighbors);  // So that empty space stays empty.
    std::string result = dice.text(0, states - 1);
    for (int i = 0; i <= neighbors; ++i) {
      std::string entry = "any" + std::to_string(i);
      if (dice.roll(0, neighbors) < 3) entry = dice.text(0, states - 1);
      if (dice.roll(0, neighbors) == 0) entry = dice.roll(0, 1) == 0 ? "p" : "q";
      if (i == living) entry = dice.roll(0, 2) == 0 ? "q" : dice.text(1, states - 1);
      if (entry.size() == 1 && dice.roll(0, 4) == 0) result = entry;
      text += entry + ",";
    }
    text += result + "\n";
  }
  return text;
}

TEST_CASE("random Larger than Life rules run as in Golly") {
  golly::require();
  const unsigned seed = GENERATE(range(0U, 36U));
  Dice dice(seed);
  const std::string rule = random_ranged_rule(dice, "MNC"[seed % 3]);
  const std::string grid = std::array{"", ":T41,37", ":P41,37"}[seed / 3 % 3];
  const int states = parse_rule(rule).value().rule->states();
  golly::check_engines(
      {"Larger than Life", rule + grid, reference::random_cells(36, 30, seed, states, 40), 5});
}

TEST_CASE("random tables run as in Golly, with every neighbourhood and symmetry") {
  golly::require();
  const auto [neighborhood, neighbors, symmetries] = GENERATE(table<std::string, int, std::string>({
      {"Moore", 8, "rotate4 rotate8 reflect_horizontal rotate4reflect rotate8reflect"},
      {"vonNeumann", 4, "rotate4 reflect_horizontal rotate4reflect"},
      {"hexagonal", 6, "rotate2 rotate3 rotate6 rotate6reflect"},
      {"oneDimensional", 2, "reflect"},
  }));
  Dice dice(neighbors);
  std::istringstream names("none permute " + symmetries);
  for (std::string symmetry; names >> symmetry;) {
    const std::string settings = "neighborhood:" + neighborhood + "\nsymmetries:" + symmetry;
    for (const std::string grid : {"", ":T23,19", ":K23*,19"}) {
      const int states = dice.roll(3, 5);
      golly::check_engines({"RuleLoader", "Random" + grid,
                            reference::random_cells(21, 17, states, states, 60), 5, 0,
                            random_table(dice, states, neighbors, settings)});
    }
  }
}

TEST_CASE("the built-in tables run as Golly's files of those names do") {
  golly::require();
  const std::string name = GENERATE("WireWorld", "Langtons-Ant");
  const int states = parse_rule(name).value().rule->states();
  golly::check_engines({"RuleLoader", name, reference::random_cells(60, 60, 1, states, 70), 12});
}

}  // namespace
}  // namespace life
