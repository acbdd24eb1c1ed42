// The soup search. It runs beside play, on none of the board's cells.
#include <algorithm>

#include "analysis/soup_search.hpp"
#include "app/handlers.hpp"
#include "app/text.hpp"

namespace life::page {

void start_search(Next& next) {
  SoupSearching& search = next.model.study.search;
  const std::uint64_t last =
      search.first_seed + std::min(search.soups - 1, UINT64_MAX - search.first_seed);
  search.total = last - search.first_seed + 1;
  search.rule = next.model.status.rule;
  search.tally.reset();
  search.tallied = next.model.now;
  send(next, Purpose::search, command::SearchSoups{search.first_seed, last});
}

void follow_search(Next& next) {
  constexpr double seconds_between_tallies = 1;
  SoupSearching& search = next.model.study.search;
  if (!next.model.status.is_searching || next.model.now < search.tallied + seconds_between_tallies)
    return;
  search.tallied = next.model.now;
  send(next, Purpose::tally, command::GetSoupTally{});
}

void take_tally(Next& next, const analysis::SoupTally& tally, bool is_last) {
  if (tally.soups > 0) next.model.study.search.tally = tally;
  if (is_last) announce(next, "Searched " + counted(tally.soups, "soup") + ".");
}

void on(Next& next, const SearchRangeEntered& entered) {
  const std::optional<std::uint64_t> number = parse_unsigned(entered.text);
  if (!number || (entered.is_count && *number == 0)) {
    const char* why = entered.is_count ? "The number of soups is a whole number from 1 to 2^64 - 1."
                                       : "A seed is a whole number from 0 to 2^64 - 1.";
    return fail(next, bad_input(why).value());
  }
  SoupSearching& search = next.model.study.search;
  (entered.is_count ? search.soups : search.first_seed) = *number;
}

void on(Next& next, const SoupChosen& chosen) {
  on(next, OptionsSet{{.size = Size{analysis::soup_side, analysis::soup_side},
                       .edges = Edges::infinite,
                       .seed = chosen.seed,
                       .density = 50,
                       .rule = RuleAndWorld{next.model.study.search.rule},
                       .chrome = next.model.chrome}});
}

}  // namespace life::page
