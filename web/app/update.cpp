#include "app/update.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "app/handlers.hpp"
#include "app/text.hpp"
#include "base/text.hpp"

namespace life::page {
namespace {

constexpr std::size_t most_notices = 4;
constexpr double patience = 0.15;  // Seconds of a job before its progress is shown.

void add_notice(Model& model, Notice notice) {
  std::erase_if(model.notices, [&](const Notice& old) { return old.text == notice.text; });
  if (model.notices.size() == most_notices) model.notices.erase(model.notices.begin());
  model.notices.push_back(std::move(notice));
}

std::optional<double> progress_due(const Jobs& jobs) {
  if (jobs.running == 0 || jobs.shown) return {};
  return jobs.began + patience;
}

// Whether the message is something that the user, or their script, did.
bool is_deed(const Msg& msg) {
  if (const auto* pointer = std::get_if<Pointer>(&msg))
    return pointer->phase == Pointer::Phase::down;
  return msg.index() >= Msg{WheelTurned{}}.index();
}

}  // namespace

Next update(Model model, const Msg& msg) {
  Next next{std::move(model)};
  try {
    std::visit([&](const auto& message) { on(next, message); }, msg);
  } catch (const std::bad_alloc&) {
    next.effects.clear();
    fail(next, over_limit("There is not enough memory for that. The board is as it was.").value());
  }
  if (is_deed(msg)) {
    next.model.storage.touched = true;
    keep_board_soon(next.model);
    if (!std::holds_alternative<ShareAction>(msg)) refresh_links_soon(next.model);
  }
  return next;
}

std::optional<double> next_tick(const Model& model) {
  std::optional<double> soonest = model.storage.save_due;
  const auto consider = [&](double time) { soonest = std::min(time, soonest.value_or(time)); };
  for (const Notice& notice : model.notices) {
    if (!notice.is_error) consider(notice.expires);
  }
  if (const std::optional<double> due = progress_due(model.jobs)) consider(*due);
  if (model.sharing.refresh_due) consider(*model.sharing.refresh_due);
  if (tour_is_moving(model)) consider(model.now + (1.0 / 60));
  const Playback& playback = model.playback;
  if (playback.playing && model.visible) {
    consider(model.now +
             (std::max(0.0, least_step(playback.speed) - playback.owed) / playback.speed));
  }
  return soonest;
}

void on(Next& next, const Tick& tick) {
  Model& model = next.model;
  const double seconds = tick.now - std::exchange(model.now, tick.now);
  const auto expired = [&](const Notice& notice) {
    return !notice.is_error && notice.expires <= tick.now;
  };
  next.redraw = std::erase_if(model.notices, expired) > 0;
  const auto has_come = [&](const std::optional<double>& due) { return due && *due <= tick.now; };
  if (has_come(progress_due(model.jobs))) model.jobs.shown = next.redraw = true;
  if (has_come(model.storage.save_due)) keep_board_now(next);
  if (has_come(model.sharing.refresh_due)) {
    model.sharing.refresh_due.reset();
    look(next, Purpose::links);
  }
  follow_tour(next, seconds);
  pace(next, seconds);
}

void on(Next& next, const Complaint& complaint) {
  std::string text = capitalised(complaint.error.message);
  if (!text.empty() && is_alphanumeric(text.back())) text += '.';
  add_notice(next.model, {.text = std::move(text), .is_error = true});
}

void on(Next& next, const NoticesDismissed& /*dismissed*/) {
  next.model.notices.clear();
  next.model.others.clear();
}

void send(Next& next, Purpose purpose, Command command, std::uint64_t gesture) {
  next.effects.emplace_back(Request{std::move(command), static_cast<Ticket>(purpose), gesture});
}

void look(Next& next, Purpose purpose, const std::optional<Rect>& area) {
  send(next, purpose, command::Snapshot{area});
}

void drop_stale_notices(Model& model) {
  std::erase_if(model.notices, [](const Notice& notice) { return !notice.outlasts_changes; });
}

void change(Next& next, Purpose purpose, Command command, std::uint64_t gesture) {
  drop_stale_notices(next.model);
  next.model.soup.seed_typed = false;
  send(next, purpose, std::move(command), gesture);
}

void fail(Next& next, Error error) { next.effects.emplace_back(std::move(error)); }

void tell(Next& next, std::string text) {
  const double reading_time = 4 + (static_cast<double>(text.size()) / 12);
  announce(next, text);
  add_notice(next.model, {.text = std::move(text), .expires = next.model.now + reading_time});
  next.redraw = true;
}

void announce(Next& next, std::string text) {
  run_errand(next, Errand::Kind::announce, {}, std::move(text));
}

void run_errand(Next& next, Errand::Kind kind, std::string name, std::string text) {
  next.effects.emplace_back(Errand{kind, std::move(name), std::move(text)});
}

std::uint64_t gesture_of(Model& model, bool continued) {
  return continued ? model.gesture : ++model.gesture;
}

std::uint64_t fresh_seed(Model& model) {
  // Knuth's generator. Its top 32 bits make a seed that is short enough to read out.
  model.entropy = (model.entropy * 6364136223846793005U) + 1442695040888963407U;
  return model.entropy >> 32U;
}

}  // namespace life::page
