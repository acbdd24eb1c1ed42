#include "pattern/node.hpp"

#include <algorithm>
#include <utility>

#include "base/bit_fields.hpp"

namespace life {
namespace {

int count_cells(const Plane& plane) {
  std::uint32_t halves = 0;  // Two counts of 16 bits.
  for (const std::uint32_t row : plane) halves += count_in_fields<4>(row);
  return static_cast<int>((halves & 0xFFFFU) + (halves >> 16U));
}

bool is_blank(const Plane& plane) {
  std::uint32_t any = 0;
  for (const std::uint32_t row : plane) any |= row;
  return any == 0;
}

// Narrows the candidates down from the highest bit.
State highest_state_of(std::span<const Plane> planes) {
  Plane candidates = planes.back();
  unsigned state = 1;
  for (auto p = planes.size() - 1; p-- > 0;) {
    Plane narrowed = candidates;
    for (int y = 0; y < leaf_side; ++y) narrowed[y] &= planes[p][y];
    state *= 2;
    if (is_blank(narrowed)) continue;
    candidates = narrowed;
    ++state;
  }
  return static_cast<State>(state);
}

template <std::size_t Room>
struct LeafWithRoom : Leaf {
  explicit LeafWithRoom(std::span<const Plane> cells) {
    planes = {room.begin(), std::ranges::copy(cells, room.begin()).out};
  }

  std::array<Plane, Room> room;
};

template <std::size_t Room = 1>
std::shared_ptr<Leaf> allocate_leaf(std::span<const Plane> planes) {
  if constexpr (Room < max_planes) {
    if (planes.size() > Room) return allocate_leaf<Room + 1>(planes);
  }
  return std::make_shared<LeafWithRoom<Room>>(planes);
}

}  // namespace

NodePtr make_leaf(std::span<const Plane> planes) {
  while (!planes.empty() && is_blank(planes.back())) planes = planes.first(planes.size() - 1);
  if (planes.empty()) return nullptr;
  auto leaf = allocate_leaf(planes);
  leaf->highest_state = highest_state_of(planes);
  leaf->population = count_cells(planes.size() == 1 ? planes.front() : occupied(planes));
  return leaf;
}

NodePtr make_branch(Quarters quarters) {
  if (quarters == Quarters{}) return nullptr;
  auto branch = std::make_shared<Branch>();
  for (const NodePtr& quarter : quarters) {
    if (!quarter) continue;
    branch->level = quarter->level + 1;
    branch->highest_state = std::max(branch->highest_state, quarter->highest_state);
    branch->population += quarter->population;
  }
  branch->quarters = std::move(quarters);
  return branch;
}

Plane occupied(std::span<const Plane> planes) {
  Plane cells{};
  for (const Plane& plane : planes) {
    for (int y = 0; y < leaf_side; ++y) cells[y] |= plane[y];
  }
  return cells;
}

State state_at(std::span<const Plane> planes, int x, int y) {
  unsigned state = 0;
  for (std::size_t p = 0; p < planes.size(); ++p) state |= ((planes[p][y] >> x) & 1U) << p;
  return static_cast<State>(state);
}

}  // namespace life
