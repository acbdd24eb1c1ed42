#include "library/library.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <set>

#include "base/text.hpp"
#include "rules/rule_text.hpp"
#include "support/reference.hpp"

namespace life {
namespace {

std::vector<std::string_view> names_found(std::string_view query) {
  std::vector<std::string_view> names;
  for (const Classic* classic : search_classics(query)) names.push_back(classic->name);
  return names;
}

}  // namespace

TEST_CASE("every classic opens, centred, and is found by its name and by each alias") {
  CHECK(classics().size() >= 60);
  CHECK(std::ranges::is_sorted(classics(), {}, &Classic::category));
  std::set<std::string_view> titles;
  for (const Classic& classic : classics()) {
    CAPTURE(classic.name);
    const Document document = document_of(classic);
    CHECK(document.pattern.bounds().value_or(Rect{}).contains(Point{}));
    CHECK(to_string(document.rule, document.world) ==
          (classic.rule.empty() ? "B3/S23" : classic.rule));
    CHECK(classic.description.ends_with('.'));
    CHECK(find_classic(classic.name) == &classic);
    for (std::string_view rest = classic.aliases; !rest.empty(); take(rest, ",")) {
      CHECK(find_classic(take_while(rest, [](char c) { return c != ','; })) == &classic);
    }
    titles.insert(title_of(classic.category));
  }
  CHECK(titles.size() == category_count);
}

TEST_CASE("a name may be spelt as in a link") {
  REQUIRE(find_classic("Gosper glider gun") != nullptr);
  CHECK(find_classic("gosper-glider-gun") == find_classic("Gosper glider gun"));
  CHECK(find_classic("KOKS_GALAXY") == find_classic("Kok's galaxy"));
  CHECK(find_classic("no such thing") == nullptr);
  CHECK(find_classic("") == nullptr);
  CHECK(find_classic(std::string(1000, ' ') + "glider") == nullptr);
}

TEST_CASE("a search needs every word, and puts names first") {
  CHECK(names_found("").size() == classics().size());
  CHECK(names_found("glider").front() == "Glider");
  CHECK(names_found("1986 trevorrow") == std::vector<std::string_view>{"Rabbits"});
  CHECK(names_found("glider zebra").empty());
}

TEST_CASE("a classic carries its credit") {
  const Document gun = document_of(*find_classic("gun"));
  CHECK(gun.name == "Gosper glider gun");
  CHECK(gun.author == "Bill Gosper, 1970");
  CHECK(credit_of(*find_classic("acorn")) == "Charles Corderman");
  CHECK(credit_of(*find_classic("block")).empty());
}

}  // namespace life
