#include "embed/methods.hpp"

#include <array>
#include <optional>

#include "app/text.hpp"
#include "base/json.hpp"
#include "formats/compression.hpp"

namespace life::page {
namespace {

using Json = Result<std::string>;

const std::string* find(const Params& params, std::string_view name) {
  for (const auto& [key, value] : params) {
    if (key == name) return &value;
  }
  return nullptr;
}

Failure missing(std::string_view name) {
  return wrong_usage("The parameter " + quote(name) + " is missing.");
}

Result<BigInt> whole(std::string_view name, std::string_view text) {
  const Result<BigInt> value = BigInt::parse(text);
  if (value || value.error().kind == ErrorKind::limit) return value;
  return wrong_usage(quote(name) + " must be a whole number, not " + quote(text) + ".");
}

Json send(Session& session, const Msg& msg) {
  const Result<void> done = session.attempt(msg);
  if (done) return {};
  // Here `usage` would read as a fault in the call's form, and the page has none to report.
  return done.error().kind == ErrorKind::usage ? bad_input(done.error().message)
                                               : Failure{done.error()};
}

Json nothing(Session& /*session*/, const Params& /*params*/) { return {}; }

template <Action Chosen>
Json act(Session& session, const Params& /*params*/) {
  return send(session, Chosen);
}

Result<Document> snapshot(Session& session) {
  Result<Answer> answer = session.ask(command::Snapshot{});
  if (!answer) return Failure{answer.error()};
  return std::get<Document>(std::move(*answer));
}

Json set_options(Session& session, const Params& params, OptionsSet set) {
  for (const auto& [key, value] : params) {
    if (const Result<void> read = set_option(set.options, key, value); !read)
      return Failure{read.error()};
  }
  return send(session, set);
}

Json set(Session& session, const Params& params) { return set_options(session, params, {}); }

Json load(Session& session, const Params& params) {
  const std::string* text = find(params, "text");
  return text == nullptr ? missing("text") : set(session, {{"pattern", *text}});
}

Json export_board(Session& session, const Params& params) {
  const std::string* name = find(params, "format");
  const Result<Format> format = format_named(name == nullptr ? "rle" : *name);
  if (!format) return Failure{format.error()};
  const Result<Document> board = snapshot(session);
  if (!board) return Failure{board.error()};
  const Result<Written> written = write_pattern(*board, *format);
  if (!written) return Failure{written.error()};
  const FormatInfo& info = info_of(*format);
  if (!info.is_picture) return JsonObject().text("text", written->bytes).str();
  return JsonObject()
      .text("text", "data:" + std::string(info.media_type) + ";base64," + to_base64(written->bytes))
      .str();
}

Json step(Session& session, const Params& params) {
  const std::string* text = find(params, "gens");
  const Result<BigInt> generations = whole("gens", text == nullptr ? "1" : *text);
  if (!generations) return Failure{generations.error()};
  return send(session, Requested{command::Step{*generations}});
}

Json randomize(Session& session, const Params& params) {
  return set_options(session, params, {.reseed = find(params, "seed") == nullptr});
}

Result<PlacedState> placed_state(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ',');
  if (parts.size() != 2 && parts.size() != 3)
    return wrong_usage("Each cell must be [x, y, state], not " + quote(text) + ".");
  std::array<BigInt, 3> numbers = {0, 0, 1};
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const Result<BigInt> number = whole("cells", parts[index]);
    if (!number) return Failure{number.error()};
    numbers.at(index) = *number;
  }
  if (numbers[2] < 0 || numbers[2] > 255)
    return bad_input("There is no state " + grouped(numbers[2]) + ".");
  return PlacedState{{numbers[0], numbers[1]}, static_cast<State>(numbers[2].clamped(0, 255))};
}

Json set_cells(Session& session, const Params& params) {
  const std::string* text = find(params, "cells");
  if (text == nullptr) return missing("cells");
  command::SetCells set;
  for (const std::string_view item : split(*text, ';')) {
    Result<PlacedState> cell = placed_state(item);
    if (!cell) return Failure{cell.error()};
    set.cells.push_back(std::move(*cell));
  }
  return send(session, Requested{Edit{std::move(set)}});
}

Json get_cells(Session& session, const Params& params) {
  std::vector<BigInt> numbers;
  for (const std::string_view name : {"x", "y", "width", "height"}) {
    const std::string* text = find(params, name);
    const Result<BigInt> number = text == nullptr ? missing(name) : whole(name, *text);
    if (!number) return Failure{number.error()};
    if (numbers.size() >= 2 && *number < 0)
      return wrong_usage(quote(name) + " must not be negative.");
    numbers.push_back(*number);
  }
  const Result<Answer> answer =
      session.ask(command::GetCells{{numbers[0], numbers[1], numbers[2], numbers[3]}});
  if (!answer) return Failure{answer.error()};
  JsonArray cells;
  for (const auto& [at, state] : std::get<std::vector<PlacedState>>(*answer)) {
    cells.raw(JsonArray()
                  .raw(json_string(at.x.to_string()))
                  .raw(json_string(at.y.to_string()))
                  .raw(std::to_string(state))
                  .str());
  }
  return JsonObject().raw("cells", cells.str()).str();
}

// clang-format off
constexpr auto methods = std::to_array<Method>({
    {"state", "", true, nothing},
    {"idle", "", false, nothing},
    {"set", "*", false, set},
    {"load", "text", false, load},
    {"export", "format", false, export_board},
    {"play", "", false, [](Session& session, const Params& /*params*/) { return set(session, {{"play", "1"}}); }},
    {"pause", "", true, [](Session& session, const Params& /*params*/) { return set(session, {{"play", "0"}}); }},
    {"clear", "", false, act<Action::clear>},
    {"cancel", "", true, act<Action::cancel>},
    {"undo", "", false, act<Action::undo>},
    {"redo", "", false, act<Action::redo>},
    {"step", "gens", false, step},
    {"randomize", "seed density", false, randomize},
    {"setCells", "cells", false, set_cells},
    {"getCells", "x y width height", false, get_cells},
});
// clang-format on

std::string bounds_json(const std::optional<Rect>& bounds) {
  if (!bounds) return "null";
  JsonObject json;
  json.text("x", bounds->x.to_string()).text("y", bounds->y.to_string());
  return json.text("width", bounds->width.to_string())
      .text("height", bounds->height.to_string())
      .str();
}

}  // namespace

const Method* find_method(std::string_view name) {
  for (const Method& method : methods) {
    if (method.name == name) return &method;
  }
  return nullptr;
}

Result<std::string> state_json(Session& session) {
  session.refresh();
  const Result<Document> board = snapshot(session);
  if (!board) return Failure{board.error()};
  const Model& model = session.model();
  const Camera& camera = model.view.camera;
  JsonObject json;
  json.text("generation", board->generation.to_string());
  json.text("population", board->pattern.population().to_string());
  json.raw("bounds", bounds_json(board->pattern.bounds()));
  json.text("rule", to_string(board->rule, board->world))
      .text("engine", spell(model.status.engine));
  json.flag("playing", model.playback.playing).text("speed", spell_speed(model.playback.speed));
  json.text("size", spell(model.soup.size)).text("edges", spell(edges_of(board->world)));
  json.text("seed", std::to_string(model.soup.seed)).text("density", decimal(model.soup.density));
  json.text("zoom", spell_zoom(camera.level));
  json.text("x", camera.cell.x.to_string()).text("y", camera.cell.y.to_string());
  json.text("historyBytes", std::to_string(model.status.history_bytes));
  json.text("historyBudget", std::to_string(model.status.history_budget));
  return json.text("theme", model.theme->name).str();
}

}  // namespace life::page
