#include "cli/console.hpp"

#include "cli/host.hpp"

namespace life::cli {
namespace {

constexpr double quiet_seconds = 0.5;  // Short runs show no progress.
constexpr double update_seconds = 0.1;
constexpr std::string_view erase_line = "\r\x1b[K";

// There is nowhere to report that this failed.
void tell(std::string_view text) { static_cast<void>(host::write(host::Stream::errors, text)); }

}  // namespace

Result<void> print(std::string_view bytes) {
  return host::write(host::Stream::output, bytes).map_error([](const Error& error) {
    return located_in("standard output", error);
  });
}

void print_note(const std::string& note) { tell("note: " + note + "\n"); }

void print_error(const Error& error) {
  tell((error.line > 0 ? "" : "lifeboat: ") + error.message + "\n");
}

Error located_in(const std::string& path, Error error) {
  std::string place = path == "-" ? "<stdin>" : path;
  if (error.line > 0) {
    place += ":" + std::to_string(error.line) + ":" + std::to_string(std::max(error.column, 1));
  }
  error.message = place + ": " + error.message;
  return error;
}

ProgressLine::ProgressLine() : started_(host::seconds()), next_update_(started_ + update_seconds) {}

ProgressLine::~ProgressLine() {
  if (is_shown_) tell(erase_line);
}

void ProgressLine::update(const std::function<std::string()>& describe) {
  const double now = host::seconds();
  if (now < next_update_) return;
  next_update_ = now + update_seconds;
  const std::string text = describe();
  const auto screen =
      now < started_ + quiet_seconds ? std::nullopt : host::screen_of(host::Stream::errors);
  const std::string start(screen ? erase_line : "");
  host::set_interrupt_message(start + "lifeboat: interrupted at " + text);
  if (!screen) return;
  const std::string line = text + ", " + std::to_string(static_cast<int>(now - started_)) + " s";
  tell(start + line.substr(0, screen->columns - 1));
  is_shown_ = true;
}

std::string share_text(const BigInt& done, const BigInt& whole) {
  return " (" + (done * 100 / whole).to_string() + "%)";
}

}  // namespace life::cli
