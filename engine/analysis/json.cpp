#include "analysis/json.hpp"

#include "base/json.hpp"

namespace life::analysis {
namespace {

std::string counts_json(const std::vector<ShipCount>& ships) {
  JsonObject counts;
  for (const ShipCount& ship : ships) counts.number(ship.apgcode, ship.count);
  return counts.str();
}

}  // namespace

std::string to_json(const Identity& identity) {
  JsonObject json;
  json.text("kind", to_string(identity.kind));
  if (identity.period != 0 && identity.kind != Kind::dies) json.number("period", identity.period);
  if (identity.recurs() || identity.kind == Kind::gun || identity.kind == Kind::puffer) {
    json.number("dx", identity.dx).number("dy", identity.dy);
  }
  if (!identity.apgcode.empty()) json.text("apgcode", identity.apgcode);
  if (!identity.name.empty()) json.text("name", identity.name);
  if (const std::string speed = speed_of(identity); !speed.empty()) json.text("speed", speed);
  if (identity.recurs()) {
    json.raw("heat", heat_of(identity))
        .text("min_population", identity.least_population.to_string())
        .text("max_population", identity.most_population.to_string());
  }
  if (identity.settling) json.text("at", identity.settling->at.to_string());
  if (identity.kind == Kind::settles) json.raw("escaping", counts_json(identity.settling->ships));
  if (identity.kind == Kind::gun || identity.kind == Kind::puffer) {
    JsonArray codes;
    for (const ShipCount& ship : identity.emits) codes.raw(json_string(ship.apgcode));
    json.raw("emits", codes.str());
  }
  if (!identity.reason.empty()) json.text("reason", identity.reason);
  return json.str();
}

std::string to_json(const Census& census) {
  JsonObject objects;
  JsonObject names;
  for (const CensusEntry& entry : census.entries) {
    objects.number(entry.apgcode, std::ssize(entry.places));
    if (!entry.name.empty()) names.text(entry.apgcode, entry.name);
  }
  return JsonObject{}
      .raw("objects", objects.str())
      .raw("names", names.str())
      .text("at", census.settling.at.to_string())
      .str();
}

}  // namespace life::analysis
