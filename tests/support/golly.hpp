// Golly's bgolly as an oracle. Its input and output pass through none of Lifeboat's formats.
#pragma once

#include <cstdint>
#include <string>

#include "rules/rule_text.hpp"
#include "support/reference.hpp"

namespace life::golly {

struct Case {
  std::string algorithm;  // bgolly's -a.
  std::string rule;       // With any grid suffix, in a spelling that both programs take.
  reference::Cells cells;
  int generations = 0;
  std::int64_t first_generation = 0;
  std::string rule_source = {};  // The text of a .rule file, for RuleLoader.
};

// Skips the running test if bgolly is not installed; in CI, fails it.
void require();

// Golly's Patterns folder, with its final slash.
std::string patterns_folder();

// Loads a file, steps, and gives every cell within `area`, which must hold them all.
reference::Cells run_file(const std::string& algorithm, const std::string& text, int generations,
                          const Rect& area, const std::string& rule_source = {});

// All the cells at the end of a case, whose rule is `parsed`.
reference::Cells run(const Case& test, const RuleAndWorld& parsed);

// Checks the reference, and each engine that runs this rule and world, cell for cell.
void check_engines(const Case& test);

}  // namespace life::golly
