#include "pattern/runs.hpp"

#include <bit>
#include <vector>

#include "pattern/builder.hpp"

namespace life {
namespace {

// A root may overhang the reach of its cells, so places wrap around as unsigned words.
std::uint64_t low_word(const BigInt& value) {
  const auto half = [](const BigInt& part) {
    return static_cast<std::uint64_t>((part - (part >> 32 << 32)).to_int64().value_or(0));
  };
  return half(value) | (half(value >> 32) << 32U);
}

std::uint64_t half_side(int level) { return level > 64 ? 0 : std::uint64_t{1} << (level - 1); }

Cell cell_at(std::uint64_t x, std::uint64_t y) {
  return {static_cast<std::int64_t>(x), static_cast<std::int64_t>(y)};
}

struct PlacedNode {
  std::uint64_t x;
  const Node* node;
};

// Walks bands of nodes that lie side by side, and joins runs that cross from leaf to leaf.
class RunReader {
 public:
  explicit RunReader(const std::function<void(const Run&)>& visit) : visit_(visit) {}

  void read_band(const std::vector<PlacedNode>& band, std::uint64_t y) {
    if (band.empty()) return;
    const int level = band.front().node->level;
    if (level == leaf_level) {
      for (int row = 0; row < leaf_side; ++row) {
        for (const auto& [x, leaf] : band) read_row(planes_of(leaf), row, cell_at(x, y + row));
      }
      return;
    }
    for (int lower = 0; lower < 2; ++lower) {
      std::vector<PlacedNode> half;
      for (const auto& [x, node] : band) {
        for (int right = 0; right < 2; ++right) {
          const Node* quarter = quarters_of(*node)[(lower * 2) + right].get();
          if (quarter != nullptr) half.push_back({x + (right * half_side(level)), quarter});
        }
      }
      read_band(half, y + (lower * half_side(level)));
    }
  }

  void flush() {
    if (run_.length > 0) visit_(run_);
  }

 private:
  void read_row(std::span<const Plane> planes, int row, Cell start) {
    std::uint64_t unread = 0;
    for (const Plane& plane : planes) unread |= plane[row];
    while (unread != 0) {
      const int x = std::countr_zero(unread);
      const State state = planes.size() == 1 ? 1 : state_at(planes, x, row);
      std::uint64_t alike = unread;
      for (std::size_t p = 0; p < planes.size(); ++p) {
        alike &= ((state >> p) & 1) != 0 ? planes[p][row] : ~planes[p][row];
      }
      const int length = std::countr_one(alike >> x);
      add({{start.x + x, start.y}, length, state});
      unread &= ~std::uint64_t{0} << (x + length);
    }
  }

  void add(const Run& run) {
    if (run.state == run_.state && run.start == Cell{run_.start.x + run_.length, run_.start.y}) {
      run_.length += run.length;
      return;
    }
    flush();
    run_ = run;
  }

  const std::function<void(const Run&)>& visit_;
  Run run_;
};

}  // namespace

bool within_reach(const Pattern& pattern, const Point& origin) {
  constexpr std::int64_t reach = PatternBuilder::reach;
  const Rect reachable{origin.x - reach, origin.y - reach, 2 * reach, 2 * reach};
  if (reachable.contains(pattern.extent())) return true;
  const auto bounds = pattern.bounds();
  return !bounds || reachable.contains(*bounds);
}

void for_each_run(const Pattern& pattern, const Point& origin,
                  const std::function<void(const Run&)>& visit) {
  if (pattern.empty()) return;
  const Point corner = pattern.corner() - origin;
  RunReader reader{visit};
  reader.read_band({{low_word(corner.x), pattern.root().get()}}, low_word(corner.y));
  reader.flush();
}

void for_each_leaf(const Pattern& pattern, const Point& origin,
                   const std::function<void(Cell, std::span<const Plane>)>& visit) {
  for (LeafCursor leaf{pattern, origin}; !leaf.done(); leaf.next()) {
    visit(leaf.corner(), leaf.planes());
  }
}

LeafCursor::LeafCursor(Pattern pattern, const Point& origin) : pattern_(std::move(pattern)) {
  if (pattern_.empty()) return;
  const Point corner = pattern_.corner() - origin;
  pending_.reserve(3 * static_cast<std::size_t>(pattern_.level()));
  pending_.push_back({pattern_.root().get(), low_word(corner.x), low_word(corner.y)});
  descend();
}

Cell LeafCursor::corner() const { return cell_at(pending_.back().x, pending_.back().y); }

void LeafCursor::next() {
  pending_.pop_back();
  descend();
  if (done()) pattern_ = {};
}

void LeafCursor::descend() {
  while (!done() && pending_.back().node->level > leaf_level) {
    const auto [node, x, y] = pending_.back();
    pending_.pop_back();
    const std::uint64_t half = half_side(node->level);
    for (unsigned i = 4; i-- > 0;) {
      const Node* quarter = quarters_of(*node)[i].get();
      if (quarter != nullptr) pending_.push_back({quarter, x + (i % 2 * half), y + (i / 2 * half)});
    }
  }
}

}  // namespace life
