#include "stepping/kernels/circuit.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>

#include "base/hash.hpp"

namespace life {
namespace {

using Table = NeighborhoodTable;

constexpr MeasureSet all_measures = (1U << measure_count) - 1;

std::vector<Table> input_tables() {
  std::vector<Table> tables(wire::inputs);
  std::array<Table, 9> cell;  // From the south-east.
  for (unsigned cells = 0; cells < Table{}.size(); ++cells) {
    const auto count = static_cast<unsigned>(std::popcount(cells));
    for (unsigned bit = 0; bit < 4; ++bit) {
      tables[wire::count + bit][cells] = (count >> bit & 1U) != 0;
    }
    for (unsigned i = 0; i < cell.size(); ++i) cell[i][cells] = (cells >> i & 1U) != 0;
  }
  tables[wire::one].set();
  tables[wire::center] = cell[4];
  const Around<Table> around{cell[8], cell[7], cell[6], cell[5],
                             cell[3], cell[2], cell[1], cell[0]};
  for_each_measure(all_measures, [&]<Measure M>(int next) {
    measure<M>(around, [&](const auto&... bits) { ((tables[next++] = bits), ...); });
  });
  return tables;
}

MeasureSet measure_of(std::size_t wire) {
  const bool measured = wire >= wire::measures && wire < wire::inputs;
  return measured ? 1U << ((wire - wire::measures) / wire::per_measure) : 0;
}

// For each two neighbourhoods of one count and different fates, the measures that tell them apart.
std::vector<MeasureSet> distinctions(const Table& goal, const std::vector<Table>& inputs) {
  std::bitset<all_measures + 1> found;
  std::vector<std::uint64_t> readings(goal.size());
  for (std::size_t w = wire::measures; w < inputs.size(); ++w) {
    for (std::size_t cells = 0; cells < goal.size(); ++cells) {
      readings[cells] |= static_cast<std::uint64_t>(inputs[w][cells]) << w;
    }
  }
  for (unsigned lives = 0; lives < goal.size(); ++lives) {
    for (unsigned dies = 0; goal[lives] && dies < goal.size(); ++dies) {
      if (goal[dies] || ((lives ^ dies) & center_bit) != 0) continue;
      if (std::popcount(lives) != std::popcount(dies)) continue;
      MeasureSet differing = 0;
      for (auto wires = readings[lives] ^ readings[dies]; wires != 0; wires &= wires - 1) {
        differing |= measure_of(std::countr_zero(wires));
      }
      found.set(differing);
    }
  }
  std::vector<MeasureSet> sets;
  for (MeasureSet set = 0; set <= all_measures; ++set) {
    if (found[set]) sets.push_back(set);
  }
  return sets;
}

// Drops one measure after another for as long as the rest suffice. Seed 0 starts from the last.
MeasureSet few_measures(const std::vector<MeasureSet>& distinctions, std::uint64_t seed) {
  MeasureSet kept = all_measures;
  for (int turn = 2 * measure_count; turn-- > 0;) {
    const bool at_random = seed != 0 && turn >= measure_count;
    const MeasureSet rest = kept & ~(1U << (at_random ? (seed = mix(seed)) : turn) % measure_count);
    if (std::ranges::all_of(distinctions, [&](MeasureSet set) { return (set & rest) != 0; })) {
      kept = rest;
    }
  }
  return kept;
}

// Splits the table on the most telling wire until some wire agrees with it on each part.
class Synthesis {
 public:
  Synthesis(const Table& goal, const std::vector<Table>& inputs, MeasureSet measures,
            std::uint64_t seed)
      : goal_(goal), circuit_{measures, {}}, noise_(seed) {
    for (std::size_t w = 0; w < inputs.size(); ++w) {
      if (w == wire::zero || (inputs[w].any() && (measure_of(w) & ~measures) == 0)) {
        wires_.push_back({static_cast<std::uint16_t>(w), inputs[w]});
      }
    }
  }

  Circuit run() {
    const std::uint16_t result = build(Table{}.set()).number;
    if (circuit_.gates.empty()) circuit_.gates.push_back({wire::one, result, result});
    return circuit_;
  }

 private:
  struct Wire {
    std::uint16_t number = 0;
    Table table;
  };

  [[nodiscard]] const Wire* wire_matching(const Table& cases) const {
    const auto found = std::ranges::find_if(
        wires_, [&](const Wire& wire) { return ((wire.table ^ goal_) & cases).none(); });
    return found == wires_.end() ? nullptr : &*found;
  }

  // A guess at the gates still needed.
  [[nodiscard]] double difficulty(const Table& cases) const {
    if (wire_matching(cases) != nullptr) return 0;
    const auto set = static_cast<double>((goal_ & cases).count());
    const auto all = static_cast<double>(cases.count());
    return 1 + std::sqrt(set * (all - set) / all);
  }

  Wire best_split(const Table& cases) {
    Wire best;
    double least = std::numeric_limits<double>::infinity();
    for (const Wire& wire : wires_) {
      const Table set = cases & wire.table;
      if (set.none() || set == cases) continue;
      const double jitter =
          noise_ == 0 ? 0 : static_cast<double>((noise_ = mix(noise_)) % 64) / 128;
      const double cost = (difficulty(set) + difficulty(cases ^ set)) * (1 + jitter);
      if (cost < least) {
        least = cost;
        best = wire;
      }
    }
    return best;
  }

  Wire build(const Table& cases) {
    if (const Wire* known = wire_matching(cases)) return *known;
    const Wire mask = best_split(cases);
    const Wire if_set = build(cases & mask.table);
    const Wire if_clear = build(cases & ~mask.table);
    if (if_set.number == if_clear.number) return if_set;  // A gate made for one part suits both.
    wires_.push_back({static_cast<std::uint16_t>(wire::inputs + circuit_.gates.size()),
                      (mask.table & if_set.table) | (~mask.table & if_clear.table)});
    circuit_.gates.push_back({mask.number, if_set.number, if_clear.number});
    return wires_.back();
  }

  Table goal_;
  std::vector<Wire> wires_;
  Circuit circuit_;
  std::uint64_t noise_;
};

}  // namespace

// A selector with a constant input is a single AND or OR.
int Circuit::cost() const {
  constexpr int cost_of_a_measure = 6;
  int total = cost_of_a_measure * std::popcount(measures);
  for (const Gate& gate : gates) total += std::min(gate.if_set, gate.if_clear) > wire::one ? 3 : 1;
  return total;
}

Circuit circuit_for(const NeighborhoodTable& table) {
  const std::vector<Table> inputs = input_tables();
  const std::vector<MeasureSet> needs = distinctions(table, inputs);
  Circuit best;
  // An attempt costs about the cube of its size, so large circuits get few.
  constexpr std::size_t most_effort = 400'000;
  std::size_t effort = 0;
  for (std::uint64_t attempt = 0; effort < most_effort; ++attempt) {
    Circuit circuit = Synthesis{table, inputs, few_measures(needs, attempt), attempt}.run();
    const std::size_t wires = circuit.gates.size() + 15;
    effort += wires * wires * wires / 4;
    if (attempt == 0 || circuit.cost() < best.cost()) best = std::move(circuit);
  }
  return best;
}

}  // namespace life
