#include "stepping/automatic/choice.hpp"

#include <catch2/catch_test_macros.hpp>

#include "pattern/edit.hpp"
#include "pattern/random_fill.hpp"

using namespace life;
using namespace life::automatic;

namespace {

Pace steady(double cost_per_generation, double total_cost, Pace pace = {}) {
  for (int part = 0; part < 20; ++part) {
    pace.record(total_cost / 20, total_cost / 20 / cost_per_generation);
  }
  return pace;
}

}  // namespace

TEST_CASE("a pace follows recent generations, and rises while none finishes") {
  CHECK(!Pace{}.is_known());
  Pace pace = steady(2, 90'000, steady(50, 10'000));
  CHECK(pace.recent() == 2);
  CHECK(!pace.is_improving());
  pace.record(30'000, 60'000);
  CHECK(pace.is_improving());
  pace.record(1e7, 0);
  CHECK(pace.recent() > 50);
}

TEST_CASE("only a large board that repeats itself starts in HashLife") {
  CHECK(first_choice({}) == EngineKind::tiles);
  CHECK(first_choice(solid({0, 0, 64, 64})) == EngineKind::tiles);
  CHECK(first_choice(*random_fill({0, 0, 1024, 1024}, 1)) == EngineKind::tiles);
  CHECK(first_choice(solid({0, 0, 1 << 20, 1 << 20})) == EngineKind::hashlife);
}

TEST_CASE("a race costs a small share of the work, and waits after a loss") {
  CHECK(race_allowance(steady(1, 2000), 2000, {}) == 0);
  const double allowance = race_allowance(steady(10, 50'000), 20'000, {});
  CHECK(allowance > 0);
  CHECK(allowance < 250'000.0 / 5);
  CHECK(race_allowance(steady(1, 10'000), 1e300, {}) < 1e6);

  const Experience lost{.last_race = {allowance, allowance, 50'000}};
  CHECK(race_allowance(steady(10, 60'000), 19'000, lost) == 0);
  CHECK(race_allowance(steady(10, 60'000), 1e9, lost) > 0);
  CHECK(race_allowance(steady(10, 400'000), 5000, lost) > 0);
}

TEST_CASE("a soup is worth less of a race than something built") {
  const auto allowance = [](const Pattern& board) {
    return race_allowance(steady(10, 50'000), 20'000, first_impression(board));
  };
  CHECK(allowance(*random_fill({0, 0, 512, 512}, 1)) < allowance(solid({0, 0, 512, 512})) / 5);
  CHECK(allowance(*random_fill({0, 0, 16, 16}, 1)) == allowance(solid({0, 0, 512, 512})));
}

TEST_CASE("a board that looks chaotic is worth only a short race") {
  const auto worth = [](const Pattern& board, double earlier_share) {
    return allowance_for(board, 1000,
                         {.population = earlier_share * board.population().to_double()});
  };
  CHECK(worth(*random_fill({0, 0, 512, 512}, 1), 1) < 100);
  CHECK(worth(solid({0, 0, 512, 512}), 2) == 1000);
  const Pattern thin = *random_fill({0, 0, 512, 512}, 1, 4);
  CHECK(worth(thin, 1) == 1000);
  CHECK(worth(thin, 2) < 100);
}

TEST_CASE("the wait is longer after a heavy loss, and shorter if tiles will hardly arrive") {
  const Pace tiles = steady(10, 200'000);
  CHECK(race_allowance(tiles, 5000, {.last_race = {5000, 5000, 100'000, 1.5}}) > 0);
  CHECK(race_allowance(tiles, 5000, {.last_race = {5000, 5000, 100'000, 8}}) == 0);
  const Experience early_loss{.last_race = {500'000, 125'000, 40'000, 8}};
  CHECK(race_allowance(tiles, 1e5, early_loss) == 0);
  CHECK(race_allowance(tiles, 1e9, early_loss) > 0);
}

TEST_CASE("a race that was cut short is followed by a short wait") {
  const Pace tiles = steady(4, 100'000);
  CHECK(race_allowance(tiles, 35'000, {.last_race = {25'000, 25'000, 8000, 8}}) == 0);
  CHECK(race_allowance(tiles, 35'000, {.last_race = {25'000, 1600, 8000, 8}}) > 0);
}

TEST_CASE("HashLife gets its turn back at once if tiles prove slower than predicted") {
  Experience experience{.hashlife_pace = 100, .last_race = {1e6, 1e6}};
  CHECK(race_allowance(steady(90, 5000), 1e4, experience) == 0);
  experience.hashlife_pace = 20;
  CHECK(race_allowance(steady(90, 5000), 1e4, experience) > 0);
}

TEST_CASE("a race is won by catching up at a clearly better pace") {
  const Pace tiles = steady(10, 50'000);
  CHECK(judge_race(tiles, steady(5, 2000), 0, 5000) == Verdict::won);
  CHECK(judge_race(tiles, steady(9, 2000), 0, 5000) == Verdict::undecided);
  CHECK(judge_race(tiles, steady(40, 3000), -1, 5000) == Verdict::lost);
  CHECK(judge_race(tiles, steady(9, 6000), 0, 5000) == Verdict::undecided);
  CHECK(judge_race(tiles, steady(9, 6000), -1, 5000) == Verdict::lost);
  CHECK(judge_race(tiles, steady(5, 6000), -1, 5000) == Verdict::undecided);
  CHECK(judge_race(tiles, steady(5, 60'000), -1, 5000) == Verdict::lost);
}

TEST_CASE("a race is won by a lead that is worth more than it has cost") {
  const Pace tiles = steady(10, 50'000);
  CHECK(judge_race(tiles, steady(15, 2000), 100, 5000) == Verdict::undecided);
  CHECK(judge_race(tiles, steady(15, 2000), 300, 5000) == Verdict::won);
}

TEST_CASE("HashLife gives way only after a while, and to a clearly better prediction") {
  CHECK(!is_review_due(steady(1000, 50'000)));
  const Pace pace = steady(1000, 2e6);
  CHECK(is_review_due(pace));
  const Experience experience{.tile_cost_per_cell = 1e-3};
  CHECK(tiles_look_faster(pace, 1e5, experience));
  CHECK(!tiles_look_faster(pace, 9e5, experience));
}
