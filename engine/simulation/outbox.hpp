// Events on their way out. Room is kept ahead, so that a job can finish when memory has run out.
#pragma once

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "simulation/event.hpp"

namespace life::sim {

// The message is short enough to need no allocation.
inline Failure cancelled() { return Failure{Error{ErrorKind::cancelled, "cancelled"}}; }

class Outbox {
 public:
  static Failure out_of_memory();

  Outbox() { make_room(); }

  // For this many events, besides an ending for every job that may be running.
  void make_room(std::size_t events = 0);
  void finish(Ticket ticket, Result<Answer> answer) {
    add(event::Finished{ticket, std::move(answer)});
  }
  void notice(std::string message) { add(event::Notice{std::move(message)}); }
  void add(Event event) { events_.push_back(std::move(event)); }
  std::vector<Event> take();  // Nothing for now, if there is no memory to carry them.

 private:
  std::vector<Event> events_;
};

}  // namespace life::sim
