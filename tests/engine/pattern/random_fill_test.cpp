#include "pattern/random_fill.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "pattern/edit.hpp"
#include "support/reference.hpp"

using namespace life;

TEST_CASE("a random fill has the density asked for") {
  const Rect area = centered_area(501, 499);
  for (const double density : {0.0, 0.5, 37.0, 50.0, 100.0}) {
    const double cells = random_fill(area, 7, density)->population().to_double();
    CHECK(std::abs((cells * 100 / (501 * 499)) - density) < 0.3);
  }
  CHECK(random_fill(area, 7, 100) == solid(area));
}

TEST_CASE("a larger or denser soup holds the smaller or thinner one") {
  const Pattern small = *random_fill({0, 0, 35, 35}, 1, 30);
  CHECK(cropped(*random_fill({0, 0, 99, 70}, 1, 30), {0, 0, 35, 35}) == small);
  CHECK(blended(small, *random_fill({0, 0, 35, 35}, 1, 31), Blend::erase).empty());
  CHECK(random_fill({0, 0, 35, 35}, 2, 30) != small);
}

// Links and scripts store seeds. These cells must never change.
TEST_CASE("a seed's board is frozen") {
  const auto row = [](std::uint64_t seed, double density, int y) {
    const Pattern soup = *random_fill({0, 0, 40, 40}, seed, density);
    std::string text;
    for (int x = 0; x < 40; ++x) text += soup.at({x, y}) == 0 ? '.' : '*';
    return text;
  };
  CHECK(row(1, 50, 0) == "*...***.**..**..*...**....********.****.");
  CHECK(row(18446744073709551615U, 37, 39) == "..*.*.*..*...*....*.*....**.....*..*....");
}

TEST_CASE("a fill that is impossible or too large is refused") {
  CHECK(random_fill({0, 0, 9, 9}, 1, 101).error().kind == ErrorKind::bad_input);
  CHECK(random_fill({0, 0, 16385, 16384}, 1).error().kind == ErrorKind::limit);
}
