#include "analysis/growth.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <utility>

#include "analysis/names.hpp"
#include "analysis/separate.hpp"
#include "analysis/ships.hpp"
#include "pattern/edit.hpp"

namespace life::analysis {
namespace {

constexpr std::int64_t margin = 16;  // Around a core, for its other phases.

// A board, and the same without its ships.
struct View {
  Dated board;
  Ships ships;
  Pattern core;
  Box core_box;
};
using Views = std::array<View, 3>;  // One period apart.

Task<bool> look(Lab& lab, const Point& origin, View& view) {
  view.board = lab.board();
  if (listing_origin(view.board.pattern, lab.world()) != origin) co_return false;
  CellSet cells;
  cells.add(view.board.pattern, origin);
  view.ships = co_await take_ships(lab, cells, view.board.generation.is_odd());
  view.core = cells.to_pattern(origin);
  view.core_box = box_of(view.core.bounds().value_or(Rect{}), origin);
  co_return !view.core.empty();
}

// The part that recurs: where it is in the first view, and how far it moves in a period.
struct Source {
  Box window;
  Cell shift;
};

bool recurs(const Pattern& before, const Pattern& after, const Rect& window, Cell shift) {
  return cropped(before, window) == cropped(after.translated(Point::of(Cell{} - shift)), window);
}

// The ships that have left the source for good.
Ships leaving(const View& view, const Box& window, int range) {
  const Track source{window};
  Ships ships = view.ships;
  std::erase_if(ships,
                [&](const Body& ship) { return !never_meet(track_of(ship), source, range); });
  return ships;
}

Pattern without(const View& view, const Ships& ships, const Point& origin) {
  CellSet cells;
  cells.add(view.board.pattern, origin);
  for (const Body& ship : ships) {
    for (const Cell cell : ship.cells_after(0)) cells.toggle(cell);
  }
  return cells.to_pattern(origin);
}

// A gun is all but its escaping ships, and these have grown in number.
std::optional<Source> gun_in(const Views& views, const Point& origin, int range) {
  if (views[0].core != views[1].core || views[1].core != views[2].core) return std::nullopt;
  const Box window = views[0].core_box.grown(margin);
  const Ships before = leaving(views[1], window, range);
  const Ships after = leaving(views[2], window, range);
  if (after.size() <= before.size() || !escape(after, window, 0, range) ||
      without(views[1], before, origin) != without(views[2], after, origin)) {
    return std::nullopt;
  }
  return Source{window, {}};
}

Box front_half(Box box, Cell shift) {
  const Cell middle{std::midpoint(box.low.x, box.high.x), std::midpoint(box.low.y, box.high.y)};
  box = box.grown(margin);
  if (shift.x != 0) (shift.x > 0 ? box.low.x : box.high.x) = middle.x;
  if (shift.y != 0) (shift.y > 0 ? box.low.y : box.high.y) = middle.y;
  return box;
}

// Seen from a puffer, only the far end of its trail changes: always as much, and never closer.
bool only_trail_changes(const Views& views, const Point& origin, Cell shift) {
  const auto change = [&](std::size_t i) {
    const Pattern later = views[i + 1].core.translated(Point::of(Cell{} - shift));
    return blended(views[i].core, later, Blend::toggle);
  };
  const Pattern first = change(0);
  const Pattern second = change(1);
  if (first.population() != second.population()) return false;
  if (first.empty()) return true;
  const auto lead = [&](const Pattern& cells) {
    const Box box = box_of(cells.bounds().value_or(Rect{}), origin);
    return Cell{shift.x > 0 ? box.high.x : box.low.x, shift.y > 0 ? box.high.y : box.low.y};
  };
  const Cell gained = lead(second) - lead(first) - shift;
  return (gained.x * shift.x) + (gained.y * shift.y) <= 0;
}

// A puffer's front is one of the core's edges, so those give its velocity.
std::optional<Source> puffer_in(const Views& views, const Point& origin) {
  const Cell low = views[1].core_box.low - views[0].core_box.low;
  const Cell high = views[1].core_box.high - views[0].core_box.high;
  for (const std::int64_t dx : {std::int64_t{0}, low.x, high.x}) {
    for (const std::int64_t dy : {std::int64_t{0}, low.y, high.y}) {
      const Cell shift{dx, dy};
      if (shift == Cell{}) continue;
      const Box window = front_half(views[0].core_box, shift);
      const Rect area = window.from(origin);
      if (!cropped(views[0].core, area).empty() &&
          recurs(views[0].board.pattern, views[1].board.pattern, area, shift) &&
          recurs(views[0].board.pattern, views[2].board.pattern, area, shift * 2) &&
          only_trail_changes(views, origin, shift)) {
        return Source{window, shift};
      }
    }
  }
  return std::nullopt;
}

Task<std::int64_t> true_period(Lab& lab, const Dated& start, const Source& source,
                               const Point& origin, std::int64_t period) {
  lab.load(start);
  for (std::int64_t age = 1; age < period; ++age) {
    const Cell far = source.shift * age;
    if (period % age != 0 || far.x % period != 0 || far.y % period != 0 ||
        !lab.can_recur_after(age))
      continue;
    co_await lab.run(start.generation + age - lab.generation());
    if (recurs(start.pattern, lab.board().pattern, source.window.from(origin),
               {far.x / period, far.y / period}))
      co_return age;
  }
  co_return period;
}

// The kinds of ship that there are more of than a period ago, with the gain in 1 / `parts` of it.
Task<std::vector<ShipCount>> emitted(Lab& lab, const Views& views, std::int64_t parts) {
  std::map<std::string, std::int64_t> gains;
  for (std::size_t i = 1; i < views.size(); ++i) {
    for (const Body& ship : views[i].ships) {
      co_await separate(lab, *ship.orbit);
      for (const Object& object : ship.orbit->objects) gains[object.code] += i == 1 ? -1 : 1;
    }
  }
  std::vector<ShipCount> ships;
  for (const auto& [code, gain] : gains) {
    if (gain > 0) ships.push_back({code, name_of(code, lab.rule()), gain / parts});
  }
  co_return ships;
}

std::int64_t period_of_changes_over(std::size_t lag, const Counts& counts) {
  const std::size_t first = counts.size() / 2;
  const std::size_t length = counts.size() - first;
  const auto change = [&](std::size_t i) { return counts[first + i] - counts[first + i - lag]; };
  std::vector<std::size_t> border(length);  // As in Knuth, Morris and Pratt's search.
  for (std::size_t i = 1, matched = 0; i < length; ++i) {
    while (matched > 0 && change(i) != change(matched)) matched = border[matched - 1];
    if (change(i) == change(matched)) ++matched;
    border[i] = matched;
  }
  const std::size_t period = length - border.back();
  return period * 3 <= length ? static_cast<std::int64_t>(period) : 0;
}

}  // namespace

std::int64_t period_of_changes(const Counts& counts) {
  if (const std::int64_t period = period_of_changes_over(1, counts)) return period;
  // A trail of beacons or pulsars swings ever more widely, but not over a multiple of their
  // periods.
  constexpr std::int64_t beat = 24;
  const std::int64_t period = std::lcm(period_of_changes_over(beat, counts), beat);
  return period * 6 <= std::ssize(counts) ? period : 0;
}

std::int64_t gain_in(const Counts& counts, std::int64_t period) {
  return counts.back() - counts[counts.size() - 1 - static_cast<std::size_t>(period)];
}

Task<std::optional<Identity>> look_for_growth(Lab& lab, std::size_t generations) {
  Counts counts;
  while (counts.size() < generations && lab.effort_used() < 1) {
    counts.push_back(lab.population().clamped(0, INT64_MAX));
    co_await lab.run(1);
  }
  const std::int64_t period = counts.size() == generations ? period_of_changes(counts) : 0;
  if (period == 0 || gain_in(counts, period) <= 0) co_return std::nullopt;
  const Dated present = lab.board();
  std::optional<Identity> identity = co_await identify_growth(lab, period);
  lab.load(present);
  co_return identity;
}

Task<std::optional<Identity>> identify_growth(Lab& lab, std::int64_t period) {
  if (!lab.world().is_infinite() || lab.rule()->states() != 2) co_return std::nullopt;
  const Dated start = lab.board();
  const std::optional<Point> origin = listing_origin(start.pattern, lab.world());
  if (!origin) co_return std::nullopt;
  // The population may repeat sooner than the cells do.
  constexpr std::array multiples{1, 2, 3};
  for (const int multiple : multiples) {
    const std::int64_t span = std::lcm(period, std::int64_t{4}) * multiple;
    Views views;
    lab.load(start);
    for (std::size_t i = 0; i < views.size(); ++i) {
      if (i != 0) co_await lab.run(span);
      const bool has_core = co_await look(lab, *origin, views[i]);
      if (!has_core) co_return std::nullopt;
    }
    std::optional<Source> source = gun_in(views, *origin, lab.rule()->range());
    if (!source) source = puffer_in(views, *origin);
    if (!source) continue;
    Identity identity{source->shift == Cell{} ? Kind::gun : Kind::puffer};
    identity.period = co_await true_period(lab, start, *source, *origin, span);
    identity.dx = source->shift.x * identity.period / span;
    identity.dy = source->shift.y * identity.period / span;
    identity.emits = co_await emitted(lab, views, span / identity.period);
    co_return identity;
  }
  co_return std::nullopt;
}

}  // namespace life::analysis
