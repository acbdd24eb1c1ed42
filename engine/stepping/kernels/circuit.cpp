#include "stepping/kernels/circuit.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <optional>

#include "base/hash.hpp"

namespace life {
namespace {

using Table = NeighborhoodTable;

std::vector<Table> input_tables() {
  std::vector<Table> tables(wire::inputs);
  tables[wire::one].set();
  for (unsigned cells = 0; cells < tables[0].size(); ++cells) {
    tables[wire::center][cells] = (cells & center_bit) != 0;
    const auto count = static_cast<unsigned>(std::popcount(cells));
    for (unsigned bit = 0; bit < 4; ++bit)
      tables[wire::ones + bit][cells] = (count >> bit & 1U) != 0;
    for (unsigned i = 0; i < 8; ++i) {
      tables[wire::north_west + i][cells] = (cells >> (i < 4 ? 8 - i : 7 - i) & 1U) != 0;
    }
  }
  return tables;
}

bool only_counts(const Table& table) {
  for (unsigned cells = 0; cells < table.size(); ++cells) {
    // The same number of neighbours, packed into the lowest places around the centre.
    const unsigned packed = (1U << std::popcount(cells & ~center_bit)) - 1;
    if (table[cells] != table[(packed & 15U) | (packed >> 4U << 5U) | (cells & center_bit)]) {
      return false;
    }
  }
  return true;
}

// Splits the table on the most telling wire until some wire agrees with it on each part.
class Synthesis {
 public:
  Synthesis(const Table& goal, std::vector<Table> inputs, std::uint64_t seed)
      : goal_(goal), wires_(std::move(inputs)), noise_(seed) {}

  std::vector<Gate> run() {
    const std::uint16_t result = build(Table{}.set());
    if (gates_.empty()) gates_.push_back({wire::one, result, result});
    return gates_;
  }

 private:
  [[nodiscard]] std::optional<std::uint16_t> wire_matching(const Table& cases) const {
    for (std::size_t w = 0; w < wires_.size(); ++w) {
      if (((wires_[w] ^ goal_) & cases).none()) return static_cast<std::uint16_t>(w);
    }
    return std::nullopt;
  }

  // A guess at the gates still needed.
  [[nodiscard]] double difficulty(const Table& cases) const {
    if (wire_matching(cases)) return 0;
    const auto set = static_cast<double>((goal_ & cases).count());
    const auto all = static_cast<double>(cases.count());
    return 1 + std::sqrt(set * (all - set) / all);
  }

  std::uint16_t best_split(const Table& cases) {
    std::size_t best = 0;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t w = wire::center; w < wires_.size(); ++w) {
      const Table set = cases & wires_[w];
      if (set.none() || set == cases) continue;
      const double jitter =
          noise_ == 0 ? 0 : static_cast<double>((noise_ = mix(noise_)) % 64) / 256;
      const double cost = (difficulty(set) + difficulty(cases ^ set)) * (1 + jitter);
      if (cost < least) {
        least = cost;
        best = w;
      }
    }
    return static_cast<std::uint16_t>(best);
  }

  std::uint16_t build(const Table& cases) {
    if (const auto known = wire_matching(cases)) return *known;
    const std::uint16_t mask = best_split(cases);
    const std::uint16_t if_set = build(cases & wires_[mask]);
    const std::uint16_t if_clear = build(cases & ~wires_[mask]);
    gates_.push_back({mask, if_set, if_clear});
    wires_.push_back((wires_[mask] & wires_[if_set]) | (~wires_[mask] & wires_[if_clear]));
    return static_cast<std::uint16_t>(wires_.size() - 1);
  }

  Table goal_;
  std::vector<Table> wires_;
  std::vector<Gate> gates_;
  std::uint64_t noise_;
};

// A selector with a constant input is a single AND or OR.
std::size_t operations(const std::vector<Gate>& gates) {
  return gates.size() + std::ranges::count_if(gates, [](const Gate& gate) {
           return std::min(gate.if_set, gate.if_clear) > wire::one;
         });
}

}  // namespace

Circuit circuit_for(const NeighborhoodTable& table) {
  Circuit best{{}, only_counts(table)};
  std::vector<Table> inputs = input_tables();
  if (best.only_counts) std::fill(inputs.begin() + wire::north_west, inputs.end(), Table{});
  // An attempt costs about the cube of its size, so large circuits get few.
  constexpr std::size_t most_effort = 300'000;
  std::size_t effort = 0;
  for (std::uint64_t attempt = 0; effort < most_effort; ++attempt) {
    std::vector<Gate> gates = Synthesis{table, inputs, attempt}.run();
    const std::size_t wires = gates.size() + wire::inputs;
    effort += wires * wires * wires / 4;
    if (attempt == 0 || operations(gates) < operations(best.gates)) best.gates = std::move(gates);
  }
  return best;
}

}  // namespace life
