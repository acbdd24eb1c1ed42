// A board's cells at a known generation.
#pragma once

#include "pattern/pattern.hpp"

namespace life {

struct Dated {
  Pattern pattern;
  BigInt generation;
};

}  // namespace life
