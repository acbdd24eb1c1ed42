#include "analysis/soup_search.hpp"

#include <algorithm>
#include <utility>

#include "analysis/census.hpp"
#include "base/limits.hpp"
#include "pattern/random_fill.hpp"

namespace life::analysis {
namespace {

void add_seed(Finds& finds, std::uint64_t seed) {
  if (finds.seeds.size() == seeds_kept && seed >= finds.seeds.back()) return;
  const auto place = std::ranges::lower_bound(finds.seeds, seed);
  if (place != finds.seeds.end() && *place == seed) return;
  finds.seeds.insert(place, seed);
  if (finds.seeds.size() > seeds_kept) finds.seeds.pop_back();
}

void merge(Finds& into, const Finds& other) {
  into.count += other.count;
  for (const std::uint64_t seed : other.seeds) add_seed(into, seed);
}

void add_life(std::vector<LongLife>& longest, LongLife life) {
  const auto place = std::ranges::find_if(longest, [&](const LongLife& other) {
    return other.generations < life.generations ||
           (other.generations == life.generations && other.seed > life.seed);
  });
  longest.insert(place, life);
  if (longest.size() > lives_kept) longest.pop_back();
}

void count(Finds& finds, std::uint64_t seed) {
  ++finds.count;
  add_seed(finds, seed);
}

// Its limits count generations and cells, never work, which depends on what went before.
Task<Result<Nothing>> run_soup(Lab& lab, SoupTally& tally, std::uint64_t seed) {
  std::vector<Dated> start(1);
  start[0].pattern = soup_of(seed);
  lab.renew_effort();
  lab.load(start[0]);
  std::optional<Ash> ash =
      co_await run_until_settled(lab, limits::soup_generations, limits::soup_cells);
  if (!ash) {
    count(tally.unsettled, seed);
    co_return Nothing{};
  }
  std::optional<Settling> settling;
  if (tally.longest.size() < lives_kept ||
      ash->rest.generation >= tally.longest.back().generations) {
    settling = co_await date(lab, *ash, start);
  }
  const Result<std::vector<Body>> bodies = co_await bodies_of(lab, *ash);
  if (!bodies) co_return Failure{bodies.error()};
  if (settling) add_life(tally.longest, {seed, settling->at.to_int64().value_or(0)});
  for (const Body& body : *bodies) {
    for (const Object& object : body.orbit->objects) count(tally.objects[object.code], seed);
  }
  co_return Nothing{};
}

Task<Result<Nothing>> run_soups(Lab& lab, SoupTally& tally, std::uint64_t first,
                                std::uint64_t last) {
  for (std::uint64_t seed = first;; ++seed) {
    Result<Nothing> done = co_await run_soup(lab, tally, seed);
    tally.soups += done ? 1 : 0;
    if (!done || seed == last) co_return done;
  }
}

}  // namespace

void merge(SoupTally& into, const SoupTally& other) {
  into.soups += other.soups;
  for (const auto& [code, finds] : other.objects) merge(into.objects[code], finds);
  for (const LongLife& life : other.longest) add_life(into.longest, life);
  merge(into.unsettled, other.unsettled);
}

std::vector<const KindFound*> commonest_first(const SoupTally& tally) {
  std::vector<const KindFound*> kinds;
  for (const KindFound& kind : tally.objects) {
    const auto place = std::ranges::partition_point(
        kinds, [&](const KindFound* other) { return other->second.count >= kind.second.count; });
    kinds.insert(place, &kind);
  }
  return kinds;
}

std::uint64_t objects_in(const SoupTally& tally) {
  std::uint64_t sum = 0;
  for (const auto& [code, finds] : tally.objects) sum += finds.count;
  return sum;
}

bool is_rare(const Finds& finds, const SoupTally& tally) {
  return finds.count == 1 || finds.count < tally.soups / 100;
}

Pattern soup_of(std::uint64_t seed) {
  return random_fill(centered_area(soup_side, soup_side), seed).value_or(Pattern{});
}

Result<SoupSearch> SoupSearch::make(const Rule& rule, const EngineOptions& options) {
  if (rule->states() != 2) return bad_input("a soup search needs a rule with two states");
  if (rule->fit(World::infinite()) != World::infinite()) {
    return bad_input("a soup search needs a rule that runs on the infinite plane");
  }
  const AnalysisOptions unhurried{Budget::unlimited().units, EngineKind::tiles, options};
  return SoupSearch{std::make_shared<Lab>(rule, World::infinite(), unhurried)};
}

void SoupSearch::begin(std::uint64_t first, std::uint64_t last) {
  if (first <= last) job_.emplace(lab_, run_soups(*lab_, *tally_, first, last));
}

Result<void> SoupSearch::work(Budget& budget) {
  const std::optional<Result<Nothing>> answer = job_ ? job_->work(budget) : std::nullopt;
  if (!answer) return {};
  job_.reset();
  if (!*answer) return Failure{answer->error()};
  return {};
}

}  // namespace life::analysis
