#include <new>

#include "base/json.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/host.hpp"
#include "cli/input.hpp"
#include "cli/runner.hpp"
#include "cli/try.hpp"
#include "cli/values.hpp"

namespace life::cli {
namespace {

// Where the pattern goes, and in what form.
struct Destination {
  std::optional<std::string> path;  // Nothing for standard output.
  Format format = Format::rle;
  WriteOptions options;
  BigInt frame_generations = 1;
};

Result<Format> choose_format(const Arguments& arguments, const std::optional<std::string>& path) {
  if (arguments.to) return format_named(*arguments.to);
  return path ? kind_of_file(*path).format.value_or(Format::rle) : Format::rle;
}

// Finds every mistake that it can before the long work starts.
Result<Destination> choose_destination(const Arguments& arguments) {
  const auto path = arguments.output == "-" ? std::nullopt : arguments.output;
  LIFE_TRY(format, choose_format(arguments, path));
  LIFE_TRY(options, parse_write_options(arguments));
  LIFE_TRY(frame_generations,
           parse_generations("--frame-gens", arguments.frame_gens.value_or("1")));
  if (path) {
    options.gzip = kind_of_file(*path).gzip;
    const auto writable = host::check_writable(*path);
    if (!writable) return Failure{located_in(*path, writable.error())};
  } else if (!arguments.json && (format == Format::png || format == Format::gif) &&
             host::screen_of(host::Stream::output)) {
    return wrong_usage("a picture would garble the terminal; save it with -o FILE");
  }
  return Destination{path, format, options, format == Format::gif ? frame_generations : 1};
}

// An unfinished run must not replace a file: gun.mc.gz gives gun.unfinished.mc.gz.
std::string path_for_unfinished(std::string path) {
  if (!host::is_regular_file(path)) return path;
  const std::size_t name = path.rfind('/') + 1;
  return path.insert(std::min(path.find('.', name + 1), path.size()), ".unfinished");
}

Result<void> save(const Document& document, Runner runner, Destination to) {
  // An apgcode is that of the window's cells alone, while a GIF watches the whole board through it.
  if (to.format == Format::apgcode && to.options.window) runner.crop(*to.options.window);
  if (to.format == Format::gif || to.format == Format::apgcode) {
    to.options.next = [&] {
      return runner.advance(to.frame_generations).map([&] { return runner.document().pattern; });
    };
  } else {
    const Runner gives_up_its_memory = std::move(runner);
  }
  LIFE_TRY(written, write_pattern(document, to.format, to.options));
  for (const std::string& note : written.notes) print_note(note);
  if (!to.path) return print(written.bytes);
  return host::replace_file(*to.path, written.bytes).map_error([&](const Error& error) {
    return located_in(*to.path, error);
  });
}

std::string report_of(const Document& document, EngineKind engine) {
  return JsonObject{}
      .text("generation", document.generation.to_string())
      .text("population", document.pattern.population().to_string())
      .raw("bounds", bounds_json(document.pattern.bounds()))
      .text("rule", to_string(document.rule, document.world))
      .text("engine", name_of(engine))
      .str();
}

Result<void> deliver(Runner runner, const Destination& destination, bool wants_report) {
  const Document document = runner.document();
  const EngineKind engine = runner.engine_kind();
  if (destination.path || !wants_report) {
    LIFE_CHECK(save(document, std::move(runner), destination));
  }
  return wants_report ? print(report_of(document, engine) + "\n") : Result<void>{};
}

}  // namespace

Result<void> run(const Arguments& arguments) {
  LIFE_TRY(generations, parse_generations("--gens", arguments.gens.value_or("0")));
  LIFE_TRY(kind, parse_engine(arguments.engine.value_or("auto")));
  LIFE_TRY(destination, choose_destination(arguments));
  LIFE_TRY(resources, claim_resources(arguments));
  // Tiles need room beside them for the copy that is written out, which `auto` leaves by itself.
  if (kind == EngineKind::tiles) resources.memory_bytes = resources.memory_bytes / 4 * 3;
  LIFE_TRY(document, read_document(arguments));
  LIFE_TRY(runner, Runner::start(std::move(document), kind, resources));

  const Result<void> stepped = runner.advance(generations);
  if (stepped) return deliver(std::move(runner), destination, arguments.json);

  // The last finished generation is kept. The exit status says that it is not the one asked for.
  if (destination.path) destination.path = path_for_unfinished(*destination.path);
  try {
    const Result<void> kept = deliver(std::move(runner), destination, arguments.json);
    if (!kept) print_error(kept.error());
    if (kept && destination.path) {
      print_note("The last finished generation is in " + *destination.path);
    }
  } catch (const std::bad_alloc&) {
    print_note("There was not enough memory to write the last finished generation.");
  }
  return stepped;
}

}  // namespace life::cli
