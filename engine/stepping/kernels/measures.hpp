// What a circuit may be told about a neighbourhood. A measure costs a pass over the cells, so a
// rule takes only those that it needs. With the count, all but the last three look the same from
// every side and tell Hensel's letters apart, which keeps the circuits of isotropic rules short.
//
//    corner  edge  corner
//     edge  centre  edge
//    corner  edge  corner
#pragma once

#include <cstdint>

namespace life {

enum class Measure : std::uint8_t {
  odd_edges,  // All that many rules need of the next.
  edge_count,
  lopsided,  // Some edge differs from the opposite one; some corner does.
  live_corner_by_live_edges,
  live_corner_by_dead_edges,
  dead_corner_by_live_edges,
  no_dead_corner_by_dead_edges,
  live_edge_by_live_corners,
  no_dead_edge_by_dead_corners,
  hexagonal_count,
  edges,
  corners,
};
inline constexpr int measure_count = static_cast<int>(Measure::corners) + 1;

// A bit for each Measure.
using MeasureSet = unsigned;

// A circuit's inputs are the centre, four bits of the neighbour count from the lowest up, and then
// the bits of its measures. In an empty neighbourhood, all of them are clear.
inline constexpr int unmeasured_inputs = 5;

// W holds one bit for each of many neighbourhoods.
template <class W>
struct Around {
  W nw, n, ne, w, e, sw, s, se;
};

// Calls `give` with the measure's bits.
template <Measure M, class W, class Give>
[[gnu::always_inline]] inline void measure(const Around<W>& cells, const Give& give) {
  using enum Measure;
  const auto& [nw, n, ne, w, e, sw, s, se] = cells;
  if constexpr (M == odd_edges) {
    give(n ^ s ^ (w ^ e));
  } else if constexpr (M == edge_count) {
    const W carry = (n ^ s) & (w ^ e);
    give(n ^ s ^ w ^ e, ((n & s) ^ (w & e)) | carry, n & s & w & e);
  } else if constexpr (M == lopsided) {
    give((n ^ s) | (w ^ e), (nw ^ se) | (ne ^ sw));
  } else if constexpr (M == live_corner_by_live_edges) {
    give((w & ((nw & n) | (sw & s))) | (e & ((ne & n) | (se & s))));
  } else if constexpr (M == live_corner_by_dead_edges) {
    give((~w & ((nw & ~n) | (sw & ~s))) | (~e & ((ne & ~n) | (se & ~s))));
  } else if constexpr (M == dead_corner_by_live_edges) {
    give((w & ((~nw & n) | (~sw & s))) | (e & ((~ne & n) | (~se & s))));
  } else if constexpr (M == no_dead_corner_by_dead_edges) {
    give((w | ((nw | n) & (sw | s))) & (e | ((ne | n) & (se | s))));
  } else if constexpr (M == live_edge_by_live_corners) {
    give((nw & ((n & ne) | (w & sw))) | (se & ((s & sw) | (e & ne))));
  } else if constexpr (M == no_dead_edge_by_dead_corners) {
    give((nw | ((n | ne) & (w | sw))) & (se | ((s | sw) & (e | ne))));
  } else if constexpr (M == hexagonal_count) {
    const W first_twos = (nw & n) | (w & (nw ^ n));
    const W last_twos = (se & s) | (e & (se ^ s));
    const W carry = (nw ^ n ^ w) & (se ^ s ^ e);
    give((nw ^ n ^ w) ^ (se ^ s ^ e), first_twos ^ last_twos ^ carry,
         (first_twos & last_twos) | (carry & (first_twos ^ last_twos)));
  } else if constexpr (M == edges) {
    give(n, w, e, s);
  } else {
    give(nw, ne, sw, se);
  }
}

// Calls `take.template operator()<M>()` for each measure of the set.
template <int First = 0, class Take>
[[gnu::always_inline]] inline void for_each_measure(MeasureSet set, const Take& take) {
  if ((set >> First & 1U) != 0) take.template operator()<static_cast<Measure>(First)>();
  if constexpr (First + 1 < measure_count) for_each_measure<First + 1>(set, take);
}

}  // namespace life
