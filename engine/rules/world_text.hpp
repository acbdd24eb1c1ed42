// Golly's notation for grids: the `T30,20` of `B3/S23:T30,20`.
#pragma once

#include <string>
#include <string_view>

#include "base/error.hpp"
#include "rules/world.hpp"

namespace life {

// Takes what follows the colon.
Result<World> parse_world(std::string_view text);

// With its colon, or empty for the infinite plane.
std::string suffix_of(const World& world);

}  // namespace life
