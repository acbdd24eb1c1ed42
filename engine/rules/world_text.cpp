#include "rules/world_text.hpp"

#include <cstdlib>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace life {
namespace {

constexpr std::string_view topology_letters = "PTKCS";  // In the order of Topology.

// Such as `30`, `30+5` or `30*+1`.
struct Side {
  std::int64_t size = 0;
  bool twisted = false;
  std::int64_t shift = 0;
};

Side take_side(std::string_view& text) {
  Side side;
  side.size = take_count(text).value_or(0);
  side.twisted = take(text, "*");
  if (text.starts_with('+') || text.starts_with('-')) side.shift = take_integer(text).value_or(0);
  return side;
}

// Why there is no such grid, or nothing.
std::string_view fault_of(Topology topology, const Side& x, const Side& y) {
  const bool is_klein = topology == Topology::klein_bottle;
  const bool is_torus = topology == Topology::torus;
  const bool is_shifted = x.shift != 0 || y.shift != 0;
  const bool is_endless = x.size == 0 || y.size == 0;
  if ((x.twisted || y.twisted) && !is_klein) return "only a Klein bottle has a twist";
  if (x.twisted && y.twisted) return "a Klein bottle has only one twist";
  if (is_shifted && !is_klein && !is_torus) return "only a torus or a Klein bottle has a shift";
  if (x.shift != 0 && y.shift != 0) return "it is shifted on both axes";
  if (is_shifted && is_endless) return "a grid with an infinite side cannot be shifted";
  if (is_klein && (x.twisted ? y : x).shift != 0) return "only the twisted side can be shifted";
  if (is_endless && !is_torus && topology != Topology::plane) {
    return "only a plane or a torus can have an infinite side";
  }
  if (topology == Topology::sphere && x.size != y.size) return "a sphere must be square";
  return {};
}

std::int64_t reduced_shift(Topology topology, const Side& side) {
  if (side.shift == 0) return 0;
  if (topology == Topology::torus) return side.shift % side.size;
  return side.size % 2 == 0 ? 1 : 0;
}

std::string side_text(std::int64_t size, bool twisted, std::int64_t shift) {
  std::string text = std::to_string(size) + (twisted ? "*" : "") + (shift > 0 ? "+" : "");
  return shift == 0 ? text : text + std::to_string(shift);
}

}  // namespace

Result<World> parse_world(std::string_view text) {
  if (text.empty()) return World::infinite();
  const std::string context = "grid " + quote(text) + ": ";
  const std::size_t letter = to_lower(topology_letters).find(to_lower(text.front()));
  if (letter == std::string::npos) {
    return bad_input(context + "unknown topology " + quote(text.substr(0, 1)) +
                     "; use P, T, K, C or S");
  }
  const auto topology = static_cast<Topology>(letter);
  text.remove_prefix(1);
  const Side x = take_side(text);
  const Side y = take(text, ",") || take(text, "x") ? take_side(text) : Side{x.size};
  if (!text.empty()) return bad_input(context + "unexpected " + quote(text));
  constexpr std::int64_t most = limits::grid_side;
  if (x.size > most || y.size > most || std::abs(x.shift) > most || std::abs(y.shift) > most) {
    return over_limit(context + "a side may be at most " + std::to_string(most) + " cells");
  }
  if (const std::string_view fault = fault_of(topology, x, y); !fault.empty()) {
    return bad_input(context + std::string{fault});
  }
  if (x.size == 0 && y.size == 0) return World::infinite();
  return World{topology, x.size, y.size, reduced_shift(topology, x), reduced_shift(topology, y),
               x.twisted};
}

std::string suffix_of(const World& world) {
  if (world.is_infinite()) return {};
  const bool twists_y = world.topology == Topology::klein_bottle && !world.twists_x;
  const std::string start = std::string{':', topology_letters[static_cast<int>(world.topology)]} +
                            side_text(world.width, world.twists_x, world.shift_x);
  if (world.topology == Topology::sphere) return start;
  return start + "," + side_text(world.height, twists_y, world.shift_y);
}

}  // namespace life
