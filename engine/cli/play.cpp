#include <algorithm>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/host.hpp"
#include "cli/input.hpp"
#include "cli/runner.hpp"
#include "cli/try.hpp"
#include "cli/values.hpp"

namespace life::cli {
namespace {

constexpr std::string_view clear_screen = "\x1b[H\x1b[J";
constexpr std::string_view quit_keys = "qQ\x03\x04";  // Ctrl+C and Ctrl+D arrive as keys.

// A fixed window, so that moving things are seen to move. A grid is centred; else the pattern is.
Rect window_for(const Document& document, host::Screen screen) {
  const Rect cells = document.pattern.bounds().value_or(Rect{});
  const BigInt width = std::max(screen.columns - 1, 1);
  const BigInt height = std::max(screen.rows - 2, 1);
  const BigInt x =
      width >= document.world.width && document.world.width != 0 ? 0 : cells.x + (cells.width / 2);
  const BigInt y = height >= document.world.height && document.world.height != 0
                       ? 0
                       : cells.y + (cells.height / 2);
  return document.world.clip({x - (width / 2), y - (height / 2), width, height});
}

Result<void> show(const Document& document, const WriteOptions& options, bool on_screen) {
  LIFE_TRY(picture, write_pattern(document, Format::text, options));
  const std::string status = "generation " + document.generation.to_string() + ", population " +
                             document.pattern.population().to_string();
  if (!on_screen) return print(picture.bytes + status + "\n");
  return print(std::string(clear_screen) + picture.bytes + status + ". Any key steps, q quits.\n");
}

}  // namespace

Result<void> play(const Arguments& arguments) {
  if (arguments.file == "-") return wrong_usage("play reads keys from standard input; name a file");
  LIFE_TRY(options, parse_write_options(arguments));
  LIFE_TRY(resources, claim_resources(arguments));
  LIFE_TRY(document, read_document(arguments));
  const auto screen = host::screen_of(host::Stream::output);
  if (screen) options.window = window_for(document, *screen);
  LIFE_TRY(runner, Runner::start(std::move(document), EngineKind::automatic, resources));
  while (true) {
    LIFE_CHECK(show(runner.document(), options, screen.has_value()));
    const std::optional<char> key = host::read_key();
    if (!key || is_one_of(*key, quit_keys)) return {};
    LIFE_CHECK(runner.advance(1));
  }
}

}  // namespace life::cli
