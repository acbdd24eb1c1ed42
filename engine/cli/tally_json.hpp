// A soup search's result as one line of JSON, which `census --seeds` writes and `merge` reads.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analysis/findings.hpp"
#include "cli/values.hpp"

namespace life::cli {

struct SearchResult {
  std::string rule;
  std::vector<SeedRange> seeds;
  analysis::SoupTally tally;
};

std::string text_of(SeedRange seeds);  // "1..1000".
std::string to_json(const SearchResult& result);
Result<SearchResult> read_search_result(std::string_view json);

}  // namespace life::cli
