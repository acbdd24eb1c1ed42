#include "support/golly.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>

namespace life::golly {
namespace {

namespace fs = std::filesystem;

class Scratch {
 public:
  Scratch() { fs::create_directories(path_); }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  [[nodiscard]] std::ofstream write(const std::string& name) const {
    return std::ofstream(path_ / name);
  }
  [[nodiscard]] std::ifstream read(const std::string& name) const {
    return std::ifstream(path_ / name);
  }
  [[nodiscard]] bool run(const std::string& command) const {
    return std::system(("cd '" + path_.string() + "' && " + command).c_str()) == 0;
  }

 private:
  fs::path path_ =
      fs::temp_directory_path() / ("lifeboat-golly-" + std::to_string(std::random_device{}()));
};

// Empty if Golly is not installed.
const std::string& share_folder() {
  static const std::string folder = [] {
    const Scratch scratch;
    std::string program;
    if (!scratch.run("command -v bgolly > found")) return program;
    std::getline(scratch.read("found"), program);
    return (fs::canonical(program).parent_path().parent_path() / "share/golly/").string();
  }();
  return folder;
}

std::string symbol_of(State state) {
  if (state == 0) return ".";
  const int prefix = (state - 1) / 24;
  const auto letter = static_cast<char>('A' + ((state - 1) % 24));
  return prefix == 0 ? std::string{letter} : std::string{static_cast<char>('o' + prefix), letter};
}

template <class Visit>
void for_each_cell(const Rect& area, const Visit& visit) {
  const auto narrow = [](const BigInt& value) { return value.to_int64().value_or(0); };
  const Cell first{narrow(area.x), narrow(area.y)};
  const Cell end{narrow(area.right()), narrow(area.bottom())};
  for (std::int64_t y = first.y; y < end.y; ++y) {
    for (std::int64_t x = first.x; x < end.x; ++x) visit(Cell{x, y}, x + 1 == end.x);
  }
}

std::string rle_of(const Case& test, const Rect& area) {
  std::string text = "#CXRLE Pos=" + area.x.to_string() + "," + area.y.to_string() +
                     " Gen=" + std::to_string(test.first_generation) +
                     "\nx = 0, y = 0, rule = " + test.rule + "\n";
  for_each_cell(area, [&](Cell cell, bool ends_row) {
    const auto found = test.cells.find(cell);
    text += symbol_of(found == test.cells.end() ? 0 : found->second) + (ends_row ? "$\n" : "");
  });
  return text + "!\n";
}

void write_rule_file(const Scratch& scratch, const std::string& source) {
  const std::size_t start = source.find(' ') + 1;
  scratch.write(source.substr(start, source.find('\n') - start) + ".rule") << source;
}

}  // namespace

void require() {
  if (!share_folder().empty()) return;
  if (std::getenv("CI") != nullptr) FAIL("bgolly is not installed");
  SKIP("bgolly is not installed");
}

std::string patterns_folder() { return share_folder() + "Patterns/"; }

reference::Cells run_file(const std::string& algorithm, const std::string& text, int generations,
                          const Rect& area, const std::string& rule_source) {
  const Scratch scratch;
  scratch.write("pattern") << text;
  if (!rule_source.empty()) write_rule_file(scratch, rule_source);
  {
    std::ofstream script = scratch.write("script");
    for (int i = 0; i < generations; ++i) script << "step 1\n";
    for_each_cell(area, [&](Cell at, bool) { script << "get " << at.x << ' ' << at.y << '\n'; });
  }
  const std::string rules = rule_source.empty() ? share_folder() + "Rules/" : "./";
  const bool ran = scratch.run("bgolly -a '" + algorithm + "' -s '" + rules +
                               "' --exec script pattern > output 2>&1");
  reference::Cells cells;
  std::int64_t answers = 0;
  std::string last_line;
  std::ifstream output = scratch.read("output");
  for (std::string line; std::getline(output, line); last_line = line) {
    int x = 0;
    int y = 0;
    int state = 0;
    if (std::sscanf(line.c_str(), "At %d,%d -> %d", &x, &y, &state) != 3) continue;
    ++answers;
    if (state != 0) cells[{x, y}] = static_cast<State>(state);
  }
  CAPTURE(last_line);
  REQUIRE(ran);
  REQUIRE(area.width * area.height == answers);
  return cells;
}

reference::Cells run(const Case& test, const RuleAndWorld& parsed) {
  const World& world = parsed.world;
  const Rect start = reference::to_pattern(test.cells).bounds().value_or(Rect{0, 0, 1, 1});
  const int margin = test.generations * parsed.rule->range();
  Rect area{start.x - margin, start.y - margin, start.width + (2 * margin),
            start.height + (2 * margin)};
  if (world.width != 0) area = {world.corner().x, area.y, world.width, area.height};
  if (world.height != 0) area = {area.x, world.corner().y, area.width, world.height};
  return run_file(test.algorithm, rle_of(test, start), test.generations, area, test.rule_source);
}

}  // namespace life::golly
