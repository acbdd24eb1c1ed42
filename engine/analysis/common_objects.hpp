#pragma once

#include <string_view>

namespace life::analysis {

inline constexpr std::string_view common_objects = R"(
xs4_33 block
xp2_7 blinker
xq4_153 glider
)";

}  // namespace life::analysis
