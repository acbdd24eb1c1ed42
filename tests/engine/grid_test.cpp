#include "grid.hpp"

#include <catch2/catch_test_macros.hpp>

TEST_CASE("a blinker turns") {
  life::Grid grid;
  for (int y = 4; y <= 6; ++y) grid.add({5, y});
  CHECK(grid.count_neighbors({4, 5}) == 3);
  CHECK(grid.count_neighbors({5, 5}) == 2);
  const life::Grid before = grid;

  grid.evolve();

  CHECK(grid.size() == 3);
  CHECK(grid.as_string({{4, 4}, {7, 7}}, '@', '-') == "---\n@@@\n---\n");
  CHECK(grid.as_string().size() == 110);
  CHECK(grid.as_string().substr(55, 11) == "....***...\n");
  CHECK(before.contains({5, 4}));
  CHECK_FALSE(grid.contains({5, 4}));
}

TEST_CASE("the R-pentomino has 116 cells at generation 1103") {
  life::Grid grid;
  for (const auto cell : {life::Grid::Cell{1, 0}, {2, 0}, {0, 1}, {1, 1}, {1, 2}}) grid.add(cell);
  grid.evolve(1103);
  CHECK(grid.size() == 116);
}
