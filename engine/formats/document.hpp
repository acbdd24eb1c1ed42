// Everything that a pattern file says.
#pragma once

#include <string>
#include <vector>

#include "base/big_int.hpp"
#include "pattern/pattern.hpp"
#include "rules/rule.hpp"
#include "rules/world.hpp"

namespace life {

struct Document {
  Pattern pattern = {};
  Rule rule = {};
  World world = {};
  BigInt generation = 0;
  std::string name = {};
  std::string author = {};
  std::vector<std::string> comments = {};  // One line each, in UTF-8.
};

}  // namespace life
