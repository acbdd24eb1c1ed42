#include "embed/api.hpp"

#include <algorithm>
#include <new>

#include "app/text.hpp"
#include "base/json.hpp"
#include "base/limits.hpp"

namespace life::page {
namespace {

// JSON-RPC's own codes. Ours are the numbers of ErrorKind.
constexpr int method_not_found = -32601;
constexpr int invalid_params = -32602;

bool takes(const Method& method, std::string_view param) {
  const std::vector<std::string_view> names = split(method.params, ' ');
  return std::ranges::any_of(
      names, [&](std::string_view name) { return name == "*" ? is_option(param) : name == param; });
}

Result<std::string> run(const Method& method, Session& session, const Params& params) try {
  return method.run(session, params);
} catch (const std::bad_alloc&) {
  return over_limit("There is not enough memory for that.");
}

}  // namespace

void Api::call(Call call) {
  const Method* method = find_method(call.method);
  if (method == nullptr)
    return refuse(call.id, method_not_found,
                  "There is no method called " + quote(call.method) + ".");
  for (const auto& [name, value] : call.params) {
    if (!takes(*method, name))
      return refuse(call.id, invalid_params,
                    quote(call.method) + " has no parameter called " + quote(name) + ".");
  }
  if (method->at_once)
    start(call, *method);
  else if (queue_.size() < limits::pending_calls)
    queue_.push_back(std::move(call));
  else
    reply(call.id, over_limit("Too many calls are waiting."));
  advance();
}

void Api::advance() {
  while (session_->model().jobs.running == 0) {
    if (working_) {
      const std::optional<Error>& failure = session_->model().jobs.failure;
      reply(*working_, failure ? Result<std::string>(Failure{*failure}) : std::string());
      working_.reset();
    }
    if (queue_.empty()) return;
    const Call call = std::move(queue_.front());
    queue_.pop_front();
    start(call, *find_method(call.method));
  }
}

void Api::start(const Call& call, const Method& method) {
  Result<std::string> result = run(method, *session_, call.params);
  if (result && !method.at_once && session_->model().jobs.running > 0)
    working_ = call.id;
  else
    reply(call.id, std::move(result));
}

void Api::reply(int id, Result<std::string> result) {
  if (result && result->empty()) result = state_json(*session_);
  if (result) return replies_.push_back({id, JsonObject().raw("result", *result).str()});
  const Error& error = result.error();
  refuse(id, error.kind == ErrorKind::usage ? invalid_params : static_cast<int>(error.kind),
         error.message);
}

void Api::refuse(int id, int code, std::string_view message) {
  const std::string error = JsonObject().number("code", code).text("message", message).str();
  replies_.push_back({id, JsonObject().raw("error", error).str()});
}

}  // namespace life::page
