#include "cli/tally_json.hpp"

#include <charconv>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "analysis/soup_search.hpp"
#include "base/json.hpp"

namespace life::cli {
namespace {

using nlohmann::json;

constexpr int format_version = 1;

std::string seeds_json(const analysis::Finds& finds) {
  JsonArray seeds;
  for (const std::uint64_t seed : finds.seeds) seeds.raw(json_string(std::to_string(seed)));
  return seeds.str();
}

// These readers throw, as the JSON library does.

std::uint64_t number_in(const json& value) {
  const std::string text = value.is_number_unsigned() ? value.dump() : value.get<std::string>();
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size()) {
    throw std::invalid_argument(json_string(text) + " is not a whole number");
  }
  return number;
}

analysis::Finds finds_in(const json& count, const json& seeds) {
  analysis::Finds finds{number_in(count)};
  for (const json& seed : seeds) finds.seeds.push_back(number_in(seed));
  return finds;
}

SearchResult result_in(const json& root) {
  if (number_in(root.at("version")) != format_version) {
    throw std::invalid_argument("it is of a version that this program does not know");
  }
  SearchResult result{root.at("rule").get<std::string>()};
  BigInt soups = 0;
  for (const json& range : root.at("seeds")) {
    const Result<SeedRange> seeds = parse_seeds(range.get<std::string>());
    if (!seeds) throw std::invalid_argument(range.dump() + " is not a range of seeds");
    result.seeds.push_back(*seeds);
    soups += BigInt{seeds->last - seeds->first} + 1;
  }
  analysis::SoupTally& tally = result.tally;
  tally.soups = number_in(root.at("soups"));
  if (soups.is_zero() || soups != tally.soups)
    throw std::invalid_argument("its seeds and its soups differ in number");
  for (const auto& [code, count] : root.at("objects").get_ref<const json::object_t&>()) {
    tally.objects[code] = finds_in(count, root.at("samples").at(code));
  }
  for (const json& life : root.at("longest")) {
    tally.longest.push_back(
        {number_in(life.at("seed")), static_cast<std::int64_t>(number_in(life.at("at")))});
  }
  tally.unsettled = finds_in(root.at("unsettled").at("count"), root.at("unsettled").at("seeds"));
  return result;
}

}  // namespace

std::string text_of(SeedRange seeds) {
  return std::to_string(seeds.first) + ".." + std::to_string(seeds.last);
}

std::string to_json(const SearchResult& result) {
  const analysis::SoupTally& tally = result.tally;
  JsonArray seeds;
  for (const SeedRange range : result.seeds) seeds.raw(json_string(text_of(range)));
  JsonObject objects;
  JsonObject samples;
  for (const auto* kind : analysis::commonest_first(tally)) {
    objects.raw(kind->first, std::to_string(kind->second.count));
    samples.raw(kind->first, seeds_json(kind->second));
  }
  JsonArray longest;
  for (const analysis::LongLife& life : tally.longest) {
    longest.raw(JsonObject{}
                    .text("seed", std::to_string(life.seed))
                    .text("at", std::to_string(life.generations))
                    .str());
  }
  JsonObject unsettled;
  unsettled.raw("count", std::to_string(tally.unsettled.count))
      .raw("seeds", seeds_json(tally.unsettled));
  return JsonObject{}
      .number("version", format_version)
      .text("rule", result.rule)
      .raw("seeds", seeds.str())
      .raw("soups", std::to_string(tally.soups))
      .raw("objects", objects.str())
      .raw("samples", samples.str())
      .raw("longest", longest.str())
      .raw("unsettled", unsettled.str())
      .str();
}

Result<SearchResult> read_search_result(std::string_view text) {
  const std::string refusal = "not a result of `census --seeds --json`: ";
  try {
    return result_in(json::parse(text));
  } catch (const json::parse_error&) {
    return bad_input(refusal + "the line is not whole JSON");
  } catch (const json::exception& error) {
    const std::string_view message = error.what();
    return bad_input(refusal + std::string{message.substr(message.find("] ") + 2)});
  } catch (const std::invalid_argument& error) {
    return bad_input(refusal + error.what());
  }
}

}  // namespace life::cli
