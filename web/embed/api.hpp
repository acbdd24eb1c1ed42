// The queue of API calls. They run in order, and each is answered when its work is done.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "embed/methods.hpp"

namespace life::page {

struct Call {
  int id = 0;
  std::string method;
  Params params = {};
};

struct Reply {
  int id = 0;
  std::string json;  // `{"result": ...}` or `{"error": {"code": ..., "message": ...}}`.
};

struct Notification {
  const char* method;
  std::string json;  // The state.
};

class Api {
 public:
  explicit Api(Session& session) : session_(&session) {}

  void call(Call call);
  // Answers what has finished and starts what is next. Call it whenever the session has worked.
  void advance();
  std::vector<Reply> take_replies() { return std::exchange(replies_, {}); }

  // What has happened since the last call, of the events subscribed to. Call it once a frame.
  std::vector<Notification> take_notifications();

 private:
  void start(const Call& call, const Method& method);
  Result<std::string> subscribe(const Params& params);
  void reply(int id, Result<std::string> result);
  void refuse(int id, int code, std::string_view message);

  Session* session_;
  std::deque<Call> queue_;
  std::optional<int> working_;  // The call whose job is running.
  std::vector<Reply> replies_;

  // Set while subscribed, to what the subscriber last heard.
  std::optional<BigInt> generation_told_;
  std::optional<std::optional<std::uint64_t>> settling_told_;  // By the board's era.
};

}  // namespace life::page
