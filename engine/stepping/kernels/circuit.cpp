#include "stepping/kernels/circuit.hpp"

#include <algorithm>
#include <bit>

#include "base/hash.hpp"
#include "stepping/kernels/synthesis.hpp"

namespace life {
namespace {

using Table = NeighborhoodTable;

constexpr MeasureSet all_measures = (1U << measure_count) - 1;

// What each input reads in each neighbourhood.
struct Inputs {
  std::vector<Table> tables = std::vector<Table>(unmeasured_inputs);
  std::vector<MeasureSet> sources = std::vector<MeasureSet>(unmeasured_inputs);

  Inputs() {
    std::array<Table, 9> cell;  // From the south-east.
    for (unsigned cells = 0; cells < Table{}.size(); ++cells) {
      const auto count = static_cast<unsigned>(std::popcount(cells & ~center_bit));
      for (unsigned bit = 0; bit < 4; ++bit) tables[1 + bit][cells] = (count >> bit & 1U) != 0;
      for (unsigned i = 0; i < cell.size(); ++i) cell[i][cells] = (cells >> i & 1U) != 0;
    }
    tables[0] = cell[4];
    const Around<Table> around{cell[8], cell[7], cell[6], cell[5],
                               cell[3], cell[2], cell[1], cell[0]};
    for_each_measure(all_measures, [&]<Measure M>() {
      measure<M>(around, [&](const auto&... bits) { (tables.push_back(bits), ...); });
      sources.resize(tables.size(), 1U << static_cast<unsigned>(M));
    });
  }

  [[nodiscard]] std::vector<Table> with_only(MeasureSet measures) const {
    std::vector<Table> chosen;
    for (std::size_t i = 0; i < tables.size(); ++i) {
      if ((sources[i] & ~measures) == 0) chosen.push_back(tables[i]);
    }
    return chosen;
  }
};

// For each two neighbourhoods of one count and different fates, the measures that tell them apart.
std::vector<MeasureSet> distinctions(const Table& goal, const Inputs& inputs) {
  std::bitset<all_measures + 1> found;
  std::vector<std::uint64_t> readings(goal.size());
  for (std::size_t i = 0; i < inputs.tables.size(); ++i) {
    for (std::size_t cells = 0; cells < goal.size(); ++cells) {
      readings[cells] |= static_cast<std::uint64_t>(inputs.tables[i][cells]) << i;
    }
  }
  for (unsigned lives = 0; lives < goal.size(); ++lives) {
    for (unsigned dies = 0; goal[lives] && dies < goal.size(); ++dies) {
      std::uint64_t wires = readings[lives] ^ readings[dies];
      if (wires % (1U << unmeasured_inputs) != 0 || goal[dies]) continue;
      MeasureSet differing = 0;
      for (; wires != 0; wires &= wires - 1) differing |= inputs.sources[std::countr_zero(wires)];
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

}  // namespace

int Circuit::cost() const {
  constexpr int cost_of_a_measure = 2;
  return (cost_of_a_measure * std::popcount(measures)) + static_cast<int>(gates.size());
}

Circuit circuit_for(const NeighborhoodTable& table) {
  constexpr std::int64_t most_effort = 100'000;
  constexpr std::int64_t effort_to_start = 5000;
  constexpr int good_enough = 2;
  const Inputs inputs;
  const std::vector<MeasureSet> needs = distinctions(table, inputs);
  Circuit best;
  std::int64_t effort = 0;
  for (std::uint64_t seed = 0; effort < most_effort; ++seed) {
    const MeasureSet measures = few_measures(needs, seed);
    const std::vector<Table> wires = inputs.with_only(measures);
    Synthesized found = synthesize(table, wires, seed);
    effort += effort_to_start + found.effort;
    Circuit circuit{measures, static_cast<int>(wires.size()), std::move(found.gates)};
    if (seed == 0 || circuit.cost() < best.cost()) best = std::move(circuit);
    if (best.cost() <= good_enough) break;
  }
  return best;
}

}  // namespace life
