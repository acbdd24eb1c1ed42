#include "analysis/separate.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <numeric>
#include <span>

#include "analysis/successor.hpp"
#include "formats/apgcode.hpp"

namespace life::analysis {
namespace {

// Groups of more islands than this are taken as they come, without trying every split.
constexpr std::size_t most_islands_tried = 8;

using Phases = std::vector<Shape>;
using Labels = std::vector<std::size_t>;  // Sorted.

// Cells of all phases, in groups that can be joined. A group's label is one of its cells' numbers.
class Groups {
 public:
  Groups(const Phases& phases, int range) : phases_(phases), range_(range) {
    for (const Shape& phase : phases) {
      first_.push_back(parent_.size());
      parent_.resize(parent_.size() + phase.size());
    }
    std::iota(parent_.begin(), parent_.end(), std::size_t{0});
  }

  // Joins what touches in this phase, each cell with its past self, and each birth with its
  // parents.
  void link(std::size_t t) {
    for (std::size_t i = 0; i < phases_[t].size(); ++i) {
      const Cell cell = phases_[t][i];
      join_near(first_[t] + i, t, cell, range_);
      if (t == 0) continue;
      const bool is_birth = !std::ranges::binary_search(phases_[t - 1], cell);
      join_near(first_[t] + i, t - 1, cell, is_birth ? range_ : 0);
      if (t + 1 == phases_.size()) join(first_[t] + i, i);
    }
  }

  // Whether that joined anything new.
  bool join_near(std::size_t label, std::size_t t, Cell center, int reach) {
    const Shape& phase = phases_[t];
    bool any = false;
    for (std::int64_t x = center.x - reach; x <= center.x + reach; ++x) {
      const Cell last{x, center.y + reach};
      for (auto cell = std::ranges::lower_bound(phase, Cell{x, center.y - reach});
           cell != phase.end() && *cell <= last; ++cell) {
        any |= join(label, first_[t] + static_cast<std::size_t>(cell - phase.begin()));
      }
    }
    return any;
  }

  std::size_t label_of(std::size_t cell) {
    while (parent_[cell] != cell) cell = parent_[cell] = parent_[parent_[cell]];
    return cell;
  }

  Labels labels() {
    Labels all;
    for (std::size_t i = 0; i < phases_[0].size(); ++i) {
      if (label_of(i) == i) all.push_back(i);
    }
    return all;
  }

  Phases phases_of(const Labels& labels) {
    Phases part(phases_.size());
    for (std::size_t t = 0; t < phases_.size(); ++t) {
      for (std::size_t i = 0; i < phases_[t].size(); ++i) {
        if (std::ranges::binary_search(labels, label_of(first_[t] + i)))
          part[t].push_back(phases_[t][i]);
      }
    }
    return part;
  }

  [[nodiscard]] std::int64_t size() const { return static_cast<std::int64_t>(parent_.size()); }

 private:
  bool join(std::size_t a, std::size_t b) {
    a = label_of(a);
    b = label_of(b);
    parent_[std::max(a, b)] = std::min(a, b);  // So every label is a cell of the first phase.
    return a != b;
  }

  const Phases& phases_;
  int range_;
  std::vector<std::size_t> first_;
  std::vector<std::size_t> parent_;
};

struct Flaw {
  std::size_t phase = 0;
  Cell cell;
};

// Where the part, left alone, first strays from what it does among the others.
Task<std::optional<Flaw>> flaw_of(Lab& lab, Groups& groups, const Labels& labels, bool starts_odd) {
  const Phases part = groups.phases_of(labels);
  lab.charge(groups.size() / 100);
  for (std::size_t t = 0; t + 1 < part.size(); ++t) {
    co_await lab.rest();
    lab.charge(successor_cost(part[t], lab.rule()));
    Shape strays;
    std::ranges::set_symmetric_difference(
        successor(part[t], lab.rule(), starts_odd != (t % 2 != 0)), part[t + 1],
        std::back_inserter(strays));
    if (!strays.empty()) co_return Flaw{t, strays.front()};
  }
  co_return std::nullopt;
}

Labels chosen(const Labels& islands, std::size_t mask) {
  Labels some;
  for (std::size_t i = 0; i < islands.size(); ++i) {
    if (((mask >> i) & 1U) != 0) some.push_back(islands[i]);
  }
  return some;
}

// The most parts into which the islands split, given that they run as a whole.
Task<std::vector<Labels>> best_split(Lab& lab, Groups& groups, const Labels& islands,
                                     bool starts_odd) {
  std::vector<Labels> split;
  if (islands.size() < 3 || islands.size() > most_islands_tried) {
    split.push_back(islands);
    co_return split;
  }
  const std::size_t all = (std::size_t{1} << islands.size()) - 1;
  std::vector<std::size_t> parts(all + 1);  // The most for each set of islands; 0 if it cannot run.
  std::vector<std::size_t> first_part(all + 1);
  for (std::size_t mask = 1; mask <= all; ++mask) {
    for (std::size_t some = (mask - 1) & mask; some != 0; some = (some - 1) & mask) {
      if (parts[some] != 1 || parts[mask - some] < std::max<std::size_t>(parts[mask], 1)) continue;
      parts[mask] = parts[mask - some] + 1;
      first_part[mask] = some;
    }
    if (parts[mask] != 0) continue;
    const Labels labels = chosen(islands, mask);
    const std::optional<Flaw> flaw = co_await flaw_of(lab, groups, labels, starts_odd);
    parts[mask] = flaw ? 0 : 1;
    first_part[mask] = mask;
  }
  for (std::size_t mask = all; mask != 0; mask -= first_part[mask]) {
    split.push_back(chosen(islands, first_part[mask]));
  }
  co_return split;
}

Object object_of(const Lab& lab, const Phases& part, bool runs_alone) {
  Box box = box_of(part[0]);
  for (const Shape& phase : part) box = box.with(box_of(phase));
  if (!runs_alone) return {unknown_code, part[0], box};
  std::size_t period = 1;
  while (!lab.can_recur_after(static_cast<std::int64_t>(period)) ||
         !is_translate(part[0], part[period]))
    ++period;
  return {apgcode_of(std::span{part}.first(period), part[period] != part[0]), part[0], box};
}

}  // namespace

Task<> separate(Lab& lab, Orbit& orbit) {
  if (!orbit.objects.empty()) co_return {};
  Groups islands{orbit.phases, lab.rule()->range()};
  for (std::size_t t = 0; t < orbit.phases.size(); ++t) {
    co_await lab.rest();
    lab.charge(static_cast<std::int64_t>(orbit.phases[t].size()) / 4);
    islands.link(t);
  }

  // An island that strays when alone joins whatever stands around the place where it does.
  Groups groups = islands;
  Labels stranded;
  for (const std::size_t island : islands.labels()) {
    for (Labels group(1);;) {
      group[0] = groups.label_of(island);
      const std::optional<Flaw> flaw = co_await flaw_of(lab, groups, group, orbit.starts_odd);
      if (!flaw) break;
      if (groups.join_near(island, flaw->phase, flaw->cell, lab.rule()->range())) continue;
      stranded.push_back(island);
      break;
    }
  }

  std::vector<Object> objects;
  for (const std::size_t group : groups.labels()) {
    const auto is_outside = [&](std::size_t island) { return groups.label_of(island) != group; };
    Labels members = islands.labels();
    std::erase_if(members, is_outside);
    if (!std::ranges::all_of(stranded, is_outside)) {
      objects.push_back(object_of(lab, islands.phases_of(members), false));
      continue;
    }
    const std::vector<Labels> parts = co_await best_split(lab, islands, members, orbit.starts_odd);
    for (const Labels& part : parts)
      objects.push_back(object_of(lab, islands.phases_of(part), true));
  }
  orbit.objects = std::move(objects);
  co_return {};
}

}  // namespace life::analysis
