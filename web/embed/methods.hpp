// The API's methods. Each turns its parameters into messages, or into a question for the session.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/session.hpp"

namespace life::page {

// The browser parses the JSON and spells each value as text, as a link would. A list is its items
// with ";" between them, and a list within a list has "," instead.
using Params = std::vector<std::pair<std::string, std::string>>;

struct Method {
  const char* name;
  const char* params;  // Their names, with spaces between; "*" is any link key.
  bool at_once;        // It does not wait for the calls before it.
  // Gives the result as JSON, or nothing for the state once all work is done. An error of kind
  // `usage` means that the parameters were wrong.
  Result<std::string> (*run)(Session& session, const Params& params);
};

const Method* find_method(std::string_view name);

// The result of the last job, or nothing for the state.
Result<std::string> job_json(const Jobs& jobs);
Result<std::string> state_json(Session& session);

}  // namespace life::page
