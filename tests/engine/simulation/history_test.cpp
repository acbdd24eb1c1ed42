#include "driver.hpp"
#include "rules/rule_text.hpp"

using namespace life;

namespace {

constexpr std::size_t mebibyte = std::size_t{1} << 20U;

Edit dot(std::int64_t x, std::int64_t y) { return command::SetCells{{{{x, y}}}}; }

int slices_to(Driver& driver, const Command& command) {
  int slices = 0;
  driver.simulation.send({command});
  for (; driver.status().destination; ++slices) driver.simulation.work({1000});
  driver.drain();
  return slices;
}

}  // namespace

TEST_CASE("a stroke is one undo step, even while the board plays") {
  Driver driver;
  driver.open("blinker");
  const reference::Cells before = driver.cells();
  driver.ask(dot(10, 10), 7);
  driver.ask(command::Step{1}, 8);
  driver.ask(dot(11, 10), 7);
  driver.ask(command::Undo{});
  CHECK(driver.cells() == before);
  CHECK_FALSE(driver.status().can_undo);
}

TEST_CASE("a spell of play is one undo step") {
  Driver driver;
  driver.open("glider");
  for (int i = 0; i < 10; ++i) driver.ask(command::Step{3}, 5);
  driver.ask(command::Undo{});
  CHECK(driver.status().generation == 0);
  driver.ask(command::Redo{});
  CHECK(driver.status().generation == 30);
}

TEST_CASE("dragging the grid's size down and up again loses no cells") {
  Driver driver;
  driver.open_soup(World::bounded(30, 30), 30, 1);
  const reference::Cells before = driver.cells();
  driver.ask(Edit{command::SetWorld{World::bounded(10, 10)}}, 3);
  CHECK(driver.cells().size() < before.size());
  CHECK(driver.notices.back().starts_with("The grid cut off"));
  driver.ask(Edit{command::SetWorld{World::bounded(40, 40)}}, 3);
  CHECK(driver.cells() == before);
}

TEST_CASE("going back is exact and replays little, within the history's budget") {
  Driver driver{{.memory_bytes = 4 * mebibyte}};
  driver.ask(command::PinEngine{EngineKind::tiles});
  driver.ask(Edit{command::SetRule{parse_rule("B34/S34").value().rule}});  // It never calms down.
  driver.open_soup(World::torus(256, 256), 256, 2);
  std::map<int, Pattern> seen;
  int forward = 0;
  for (const int generation : {7, 5000, 70'001, 150'000, 199'999, 200'000}) {
    forward += slices_to(driver, command::GoTo{generation});
    seen[generation] = driver.pattern();
    CHECK(driver.status().history_bytes <= driver.status().history_budget);
  }
  CHECK(slices_to(driver, command::Step{-1}) * 5 < forward);
  for (const int generation : {199'999, 5000, 150'000, 7, 70'001}) {
    driver.ask(command::GoTo{generation});
    CHECK(driver.pattern() == seen[generation]);
    CHECK(driver.status().history_bytes <= driver.status().history_budget);
  }
}

TEST_CASE("when the budget is spent, the oldest undo steps go and the newest stay exact") {
  Driver driver{{.memory_bytes = 2 * mebibyte}};
  std::vector<Pattern> boards;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    driver.open_soup(World::infinite(), 256, seed);
    boards.push_back(driver.pattern());
    REQUIRE(driver.status().history_bytes <= driver.status().history_budget);
  }
  while (driver.status().can_undo) {
    driver.ask(command::Undo{});
    boards.pop_back();
    REQUIRE(driver.pattern() == boards.back());
  }
  CHECK(boards.size() > 1);
  CHECK(boards.size() < 55);
}

TEST_CASE("edits that no longer fit the budget move the timeline's start, and Reset still works") {
  Driver driver{{.memory_bytes = mebibyte}};
  driver.open_soup(World::torus(128, 128), 128, 3);
  const Pattern first = driver.pattern();
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    driver.ask(command::Step{2});
    driver.ask(Edit{command::RandomFill{{0, 0, 20, 20}, seed}});
  }
  const Status status = driver.status();
  CHECK(status.history_bytes <= status.history_budget);
  REQUIRE(status.timeline_start > 0);
  CHECK(driver.attempt(command::GoTo{status.timeline_start - 1}).error().kind ==
        ErrorKind::bad_input);
  driver.ask(command::GoTo{status.timeline_start});
  driver.ask(command::Reset{});
  CHECK(driver.pattern() == first);
}

TEST_CASE("travel goes on to its generation across an edit, and a new board cancels it") {
  Driver driver;
  driver.open("acorn");
  driver.simulation.send({command::Step{3000}, 1});
  driver.simulation.work({20});
  driver.simulation.send({dot(5000, 5000), 2});
  driver.drain();
  CHECK(driver.status().generation == 3000);

  driver.finished.clear();
  driver.simulation.send({command::Step{3000}, 3});
  driver.simulation.send({Edit{command::Clear{}}, 4});
  driver.drain();
  CHECK(driver.finished.at(0).answer.error().kind == ErrorKind::cancelled);
  CHECK(driver.status().generation == 0);
}

TEST_CASE("the population is known along the timeline, across edits") {
  Driver driver;
  driver.open("R-pentomino");
  const reference::Cells start = driver.cells();
  driver.ask(command::Step{100});
  driver.ask(Edit{command::Fill{{-100, -100, 200, 200}, 0}});
  driver.ask(command::Step{5});
  const auto series = driver.ask<Populations>(command::GetPopulations{});
  REQUIRE(series.size() == 106);
  CHECK(series[50].population == reference::run(start, {}, {}, 50).size());
  CHECK(series[100].population == 0);
  CHECK(to_csv(series).starts_with("generation,population\n0,5\n1,6\n"));

  driver.open("acorn");
  for (int i = 0; i < 3000; ++i) {
    driver.ask(command::Step{1}, 1);
    REQUIRE(driver.status().population > 0);
  }
  const auto thinned = driver.ask<Populations>(command::GetPopulations{});
  CHECK(thinned.size() <= most_population_samples);
  CHECK((thinned.front().generation == 0 && thinned.back().generation == 3000));
}
