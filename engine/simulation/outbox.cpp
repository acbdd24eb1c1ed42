#include "simulation/outbox.hpp"

#include <iterator>
#include <new>

namespace life::sim {

Failure Outbox::out_of_memory() {
  try {
    return over_limit("out of memory; the board is kept");
  } catch (const std::bad_alloc&) {
    return over_limit("no memory");  // Fits inside the string itself.
  }
}

void Outbox::make_room(std::size_t events) {
  constexpr std::size_t spare = 12;
  const std::size_t needed = events_.size() + events + spare;
  if (needed > events_.capacity()) events_.reserve(2 * needed);
}

std::vector<Event> Outbox::take() {
  try {
    std::vector<Event> taken(std::make_move_iterator(events_.begin()),
                             std::make_move_iterator(events_.end()));
    events_.clear();
    return taken;
  } catch (const std::bad_alloc&) {
    return {};
  }
}

}  // namespace life::sim
