// The public JSON of the analyses. The command line and the page's API both give this text.
#pragma once

#include <string>

#include "analysis/findings.hpp"

namespace life::analysis {

std::string to_json(const Identity& identity);
std::string to_json(const Census& census);

}  // namespace life::analysis
