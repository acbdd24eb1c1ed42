#include "rules/hensel.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace life {
namespace {

// The neighbours as a ring of bits, clockwise.
using Ring = std::uint8_t;
enum : Ring { n = 1, ne = 2, e = 4, se = 8, s = 16, sw = 32, w = 64, nw = 128 };

constexpr std::array<std::string_view, 5> letters = {"", "ce", "aceikn", "aceijknqry",
                                                     "aceijknqrtwyz"};

// One member of each class, count by count, in the order of the letters.
// clang-format off
constexpr std::array<Ring, 31> members = {
    ne, n,
    n|ne, ne|se, n|e, n|s, n|se, ne|sw,
    n|ne|e, ne|se|sw, n|e|s, ne|e|se, n|e|se, n|e|sw, n|ne|se, n|ne|sw, n|ne|s, n|se|sw,
    n|ne|e|se, ne|se|sw|nw, n|e|s|w, n|ne|se|s, n|e|s|sw, n|e|se|sw, ne|e|se|sw,
    n|ne|e|sw, n|ne|e|s, n|se|s|sw, ne|e|s|sw, n|ne|se|sw, n|ne|s|sw,
};
// clang-format on

constexpr Ring mirrored(Ring ring) {
  unsigned mirror = 0;
  for (unsigned i = 0; i < 8; ++i) mirror |= ((ring >> i) & 1U) << ((8 - i) % 8);
  return static_cast<Ring>(mirror);
}

constexpr std::array<std::uint8_t, 256> classes = [] {
  std::array<std::uint8_t, 256> table{};
  std::array<std::uint8_t, 5> seen{};
  for (const Ring member : members) {
    const int count = std::popcount(member);
    for (int turn = 0; turn < 8; turn += 2) {
      for (const Ring ring : {std::rotl(member, turn), mirrored(std::rotl(member, turn))}) {
        table[ring] = seen[count];
        // Above 4, a letter describes the dead neighbours.
        if (count < 4) table[static_cast<Ring>(~ring)] = seen[count];
      }
    }
    ++seen[count];
  }
  return table;
}();

}  // namespace

std::string_view hensel_letters(int count) { return letters[std::min(count, 8 - count)]; }

int hensel_class(unsigned neighborhood) {
  constexpr std::array<Ring, 9> ring_of_bit = {se, s, sw, e, 0, w, ne, n, nw};
  unsigned ring = 0;
  for (unsigned bit = 0; bit < ring_of_bit.size(); ++bit) {
    if (((neighborhood >> bit) & 1U) != 0) ring |= ring_of_bit[bit];
  }
  return classes[ring];
}

}  // namespace life
