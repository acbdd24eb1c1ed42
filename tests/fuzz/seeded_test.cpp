// The short pass: every kept case, and the same few mutations of them on every run.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <filesystem>
#include <fstream>
#include <random>
#include <vector>

#include "targets/targets.hpp"

namespace life::fuzz {
namespace {

constexpr int mutations = 400;

std::vector<std::string> cases_of(std::string_view name) {
  std::vector<std::string> cases;
  const auto folder = std::filesystem::path{"tests/fuzz/cases"} / name;
  for (const auto& entry : std::filesystem::directory_iterator{folder}) {
    std::ifstream file{entry.path(), std::ios::binary};
    cases.emplace_back(std::istreambuf_iterator<char>{file}, std::istreambuf_iterator<char>{});
  }
  std::ranges::sort(cases);
  return cases;
}

std::string mutated(const std::vector<std::string>& cases, std::mt19937& random) {
  std::string text = cases[random() % cases.size()];
  for (auto edits = 1 + (random() % 3); edits > 0; --edits) {
    const std::string& other = cases[random() % cases.size()];
    const std::size_t at = random() % (text.size() + 1);
    const std::size_t length = 1 + (random() % 8);
    switch (random() % 5) {
      case 0: text.erase(at, length); break;
      case 1: text.insert(at, other, random() % (other.size() + 1), length); break;
      case 2: text.insert(at, length * length / 3, '9'); break;
      case 3: text.replace(at, 1, 1, static_cast<char>(random())); break;
      default: text.resize(at);
    }
  }
  return text;
}

}  // namespace

TEST_CASE("every parser keeps its promises on the kept cases and on mutations of them") {
  for (const Target& target : targets) {
    std::vector<std::string> inputs = cases_of(target.name);
    const std::vector<std::string> cases = inputs;
    REQUIRE_FALSE(cases.empty());
    std::mt19937 random{1};
    for (int i = 0; i < mutations; ++i) inputs.push_back(mutated(cases, random));
    for (const std::string& input : inputs) {
      CAPTURE(target.name, input);
      CHECK_NOTHROW(target.run(input));
    }
  }
}

}  // namespace life::fuzz
