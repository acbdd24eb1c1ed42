#include "stepping/kernels/synthesis.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <optional>
#include <span>
#include <unordered_set>

#include "base/hash.hpp"

namespace life {
namespace {

using Table = NeighborhoodTable;

// Neighbourhoods that a wire must tell apart. Which side it sets is free: a gate can invert it.
struct Task {
  Table one_side;
  Table other_side;

  [[nodiscard]] bool is_empty() const { return one_side.none() || other_side.none(); }
  [[nodiscard]] Task within(const Table& cases) const {
    return {one_side & cases, other_side & cases};
  }
  [[nodiscard]] bool is_met_by(const Table& wire) const {
    const Table agrees = (wire & one_side) | (~wire & other_side);
    return agrees.none() || agrees == (one_side | other_side);
  }
};

// What is left to tell apart once two wires are known: up to four tasks.
class Remainder {
 public:
  Remainder(const Task& task, const Table& a, const Table& b) {
    for (const Table& cases : {a & b, a & ~b, ~a & b, ~a & ~b}) {
      const Task part = task.within(cases);
      if (!part.is_empty()) {
        parts_[count_++] = part;
      } else if ((part.one_side | part.other_side).any()) {
        is_smaller_ = true;
      }
    }
  }

  [[nodiscard]] bool is_smaller() const { return is_smaller_; }
  [[nodiscard]] bool is_met_by(const Table& wire) const {
    return std::ranges::all_of(std::span{parts_}.first(count_),
                               [&](const Task& part) { return part.is_met_by(wire); });
  }

  // The parts as one task. Each but the last can join either way round.
  [[nodiscard]] unsigned ways_to_join() const { return (1U << count_) / 2; }
  [[nodiscard]] Task joined(unsigned way) const {
    Task whole;
    for (const Task& part : std::span{parts_}.first(count_)) {
      whole.one_side |= way % 2 == 0 ? part.one_side : part.other_side;
      whole.other_side |= way % 2 == 0 ? part.other_side : part.one_side;
      way /= 2;
    }
    return whole;
  }

 private:
  std::array<Task, 4> parts_;
  std::size_t count_ = 0;
  bool is_smaller_ = false;
};

// Works back from the last gate, each of which leaves smaller tasks to the gates before it.
class Synthesis {
 public:
  Synthesis(const std::vector<Table>& inputs, std::uint64_t seed)
      : wires_(inputs), input_count_(static_cast<int>(inputs.size())), noise_(seed) {}

  Synthesized run(const Table& goal) {
    const Table cases = one_of_each_reading();
    const Task task{goal & cases, ~goal & cases};
    const int wire = build(task);
    if (result_.gates.empty()) add_gate({wire, wire, wire}, task);
    return result_;
  }

 private:
  // Two wires and a task for the third, or one wire that selects between two tasks.
  struct Plan {
    int a = 0;
    std::optional<int> b;
    Task rest;
    double cost = std::numeric_limits<double>::infinity();
  };

  [[nodiscard]] Table one_of_each_reading() const {
    Table cases;
    std::unordered_set<std::uint64_t> seen;
    for (std::size_t cells = 0; cells < cases.size(); ++cells) {
      std::uint64_t reading = 0;
      for (const Table& wire : wires_) reading = (2 * reading) + (wire[cells] ? 1 : 0);
      cases[cells] = seen.insert(reading).second;
    }
    return cases;
  }

  // The inputs and the latest gates: trying every pair of a large circuit would take too long.
  [[nodiscard]] std::vector<int> handy_wires() const {
    constexpr int most_gates = 4;
    const int gates = std::min(most_gates, static_cast<int>(result_.gates.size()));
    std::vector<int> handy(input_count_ + gates);
    std::iota(handy.begin(), handy.end() - gates, 0);
    std::iota(handy.end() - gates, handy.end(), static_cast<int>(wires_.size()) - gates);
    return handy;
  }

  template <class Goal>
  std::optional<int> wire_meeting(const Goal& goal) {
    result_.effort += std::ssize(wires_);
    const auto found =
        std::ranges::find_if(wires_, [&](const Table& wire) { return goal.is_met_by(wire); });
    if (found == wires_.end()) return std::nullopt;
    return static_cast<int>(found - wires_.begin());
  }

  // A guess at the gates still needed: it goes by the cases that the best wire gets wrong.
  double difficulty(const Task& task) {
    if (task.is_empty()) return 0;
    const std::size_t ones = task.one_side.count();
    const std::size_t all = ones + task.other_side.count();
    std::size_t wrong = std::min(ones, all - ones);
    for (const Table& wire : wires_) {
      const std::size_t agreeing = ((wire & task.one_side) | (~wire & task.other_side)).count();
      wrong = std::min({wrong, agreeing, all - agreeing});
    }
    result_.effort += 4 * std::ssize(wires_);
    return std::sqrt(static_cast<double>(wrong)) * std::log2(static_cast<double>(all));
  }

  double jitter() {
    return noise_ == 0 ? 1 : 1 + (static_cast<double>((noise_ = mix(noise_)) % 64) / 128);
  }

  Plan best_plan(const Task& task) {
    Plan best;
    const auto consider = [&](Plan plan) {
      plan.cost *= jitter();
      if (plan.cost < best.cost) best = plan;
    };
    const std::vector<int> handy = handy_wires();
    for (auto a = handy.begin(); a != handy.end(); ++a) {
      const Task set = task.within(wires_[*a]);
      const Task clear = task.within(~wires_[*a]);
      if (!set.is_empty() && !clear.is_empty()) {
        consider({*a, std::nullopt, {}, difficulty(set) + difficulty(clear)});
      }
      for (auto b = handy.begin(); b != a; ++b) {
        const Remainder rest{task, wires_[*a], wires_[*b]};
        if (wire_meeting(rest)) return {*a, *b, {}, 0};
        for (unsigned way = 0; rest.is_smaller() && way < rest.ways_to_join(); ++way) {
          const Task joined = rest.joined(way);
          consider({*a, *b, joined, difficulty(joined)});
        }
      }
    }
    return best;
  }

  int build(const Task& task) {
    if (const auto known = wire_meeting(task)) return *known;
    const Plan plan = best_plan(task);
    if (!plan.b) {
      const int if_set = build(task.within(wires_[plan.a]));
      const int if_clear = build(task.within(~wires_[plan.a]));
      return add_gate({plan.a, if_set, if_clear}, task);
    }
    const auto known = wire_meeting(Remainder{task, wires_[plan.a], wires_[*plan.b]});
    return add_gate({plan.a, *plan.b, known ? *known : build(plan.rest)}, task);
  }

  int add_gate(const std::array<int, 3>& inputs, const Task& task) {
    Gate gate{inputs};
    Table wire;
    for (int row = 0; row < 8; ++row) {
      Table cases = Table{}.set();
      for (int i = 0; i < 3; ++i) {
        cases &= (row & (4 >> i)) != 0 ? wires_[inputs[i]] : ~wires_[inputs[i]];
      }
      if ((cases & task.one_side).none()) continue;
      gate.table |= 1 << row;
      wire |= cases;
    }
    if (gate.table % 2 != 0) {
      gate.table ^= 0xFF;
      wire.flip();
    }
    result_.gates.push_back(gate);
    wires_.push_back(wire);
    return static_cast<int>(wires_.size()) - 1;
  }

  std::vector<Table> wires_;
  int input_count_;
  std::uint64_t noise_;
  Synthesized result_;
};

}  // namespace

Synthesized synthesize(const Table& goal, const std::vector<Table>& inputs, std::uint64_t seed) {
  return Synthesis{inputs, seed}.run(goal);
}

}  // namespace life
