// The spellings of rules with a range:
//   R5,C0,M1,S34..58,B34..45,NM   Larger than Life; also 5,34,45,34,58 and r5b34t45s34t58
//   R5,C2,S33-57,B34-45           HROT, which allows lists and never counts the cell itself
#pragma once

#include "rules/family.hpp"

namespace life {

FamilyMatch parse_larger_than_life(std::string_view name, const RuleFinder& find_rule);

}  // namespace life
