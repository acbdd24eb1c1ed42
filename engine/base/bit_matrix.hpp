// Square matrices of bits, a word to a row.
#pragma once

#include <array>
#include <cstddef>

namespace life {

// Bit x of row y becomes bit y of row x, by swapping ever smaller off-diagonal blocks.
template <class Row, std::size_t Side>
void transpose(std::array<Row, Side>& rows) {
  Row mask = ~Row{0};
#pragma GCC unroll 6
  for (std::size_t half = Side / 2; half > 0; half /= 2) {
    mask ^= mask << half;
    for (std::size_t block = 0; block < Side; block += 2 * half) {
      for (std::size_t y = block; y < block + half; ++y) {
        const Row swapped = ((rows[y] >> half) ^ rows[y + half]) & mask;
        rows[y] ^= swapped << half;
        rows[y + half] ^= swapped;
      }
    }
  }
}

}  // namespace life
