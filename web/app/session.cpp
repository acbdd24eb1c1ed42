#include "app/session.hpp"

namespace life::page {
namespace {

constexpr Ticket question = ~Ticket{0};

}  // namespace

void Session::dispatch(const Msg& msg) {
  handle(msg);
  show_failure();
}

Result<void> Session::attempt(const Msg& msg) {
  handle(msg);
  if (!failure_) return {};
  return Failure{*std::exchange(failure_, {})};
}

Result<Answer> Session::ask(const Command& command) {
  catch_up();
  simulation_.send({command, question});
  for (Event& event : simulation_.take_events()) {
    if (auto* finished = std::get_if<event::Finished>(&event)) return std::move(finished->answer);
  }
  return wrong_usage("That question is not answered at once.");
}

void Session::catch_up() {
  const std::vector<Event> events = simulation_.take_events();
  if (events.empty()) return;
  hear(events);
  show_failure();
}

void Session::refresh() {
  hear({});
  show_failure();
}

void Session::handle(const Msg& msg) {
  Next next = update(std::move(model_), msg);
  model_ = std::move(next.model);
  redraw_ = redraw_ || next.redraw;
  for (Effect& effect : next.effects) {
    if (const auto* request = std::get_if<Request>(&effect)) {
      simulation_.send(*request);
      hear(simulation_.take_events());
    } else if (auto* errand = std::get_if<Errand>(&effect)) {
      errands_.push_back(std::move(*errand));
    } else if (auto* error = std::get_if<Error>(&effect)) {
      failure_ = std::move(*error);
    }
  }
}

void Session::hear(const std::vector<Event>& events) {
  if (Status status = simulation_.status(); status != model_.status)
    handle(StatusChanged{std::move(status)});
  for (const Event& event : events) handle(event);
}

void Session::show_failure() {
  if (failure_) handle(Complaint{*std::exchange(failure_, {})});
}

}  // namespace life::page
