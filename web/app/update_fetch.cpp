// The link key `src`. Fetching is a job like any other: it shows progress, can be cancelled, and
// makes API calls wait. The keys that came with it apply once the file is here.
#include <utility>

#include "app/handlers.hpp"
#include "app/text.hpp"
#include "base/limits.hpp"

namespace life::page {
namespace {

void give_up(Next& next, ErrorKind kind, const std::string& reason) {
  const std::string address = next.model.fetch ? next.model.fetch->address : "";
  stop_fetch(next, {kind, "The pattern at " + shortened(address, 200) +
                              " was not opened: " + reason + "."});
}

}  // namespace

void begin_fetch(Next& next, Options options) {
  Model& model = next.model;
  stop_fetch(next, {ErrorKind::cancelled, "Another pattern was asked for."});
  std::string address = std::exchange(options.source, {}).value_or("");
  run_errand(next, Errand::Kind::fetch, address);
  model.fetch = Fetch{std::move(address), std::move(options)};
  if (model.jobs.running++ == 0) model.jobs.began = model.now;
}

void stop_fetch(Next& next, const Error& why) {
  if (!std::exchange(next.model.fetch, {})) return;
  run_errand(next, Errand::Kind::stop_fetch);
  finish_job(next, Failure{why});
}

void on(Next& next, const FetchProgressed& progress) {
  std::optional<Fetch>& fetch = next.model.fetch;
  if (!fetch) return;
  if (std::max(progress.received, progress.total) > limits::fetched_bytes) {
    return give_up(next, ErrorKind::limit,
                   "it is larger than " + std::to_string(limits::fetched_bytes >> 20U) + " MiB");
  }
  // The total is that of the bytes as sent, which may be compressed.
  fetch->share = progress.total >= progress.received && progress.total > 0
                     ? progress.received / progress.total
                     : -1;
}

void on(Next& next, const Fetched& fetched) {
  std::optional<Fetch>& fetch = next.model.fetch;
  if (!fetch) return;
  if (!fetched.arrived) return give_up(next, ErrorKind::bad_input, fetched.text);
  Options options = std::exchange(fetch, {})->options;
  finish_job(next, Answer{});
  options.pattern = fetched.text;
  const bool fresh = options.fresh;
  const Result<void> applied = apply_options(next, std::move(options), fresh);
  if (applied) return;
  next.model.jobs.failure = applied.error();
  fail(next, applied.error());
}

}  // namespace life::page
