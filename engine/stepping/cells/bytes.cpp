#include "stepping/cells/bytes.hpp"

#include <bit>
#include <cstring>

namespace life::cells {
namespace {

static_assert(std::endian::native == std::endian::little);

std::uint64_t eight_cells(const State* first) {
  std::uint64_t word = 0;
  std::memcpy(&word, first, sizeof word);
  return word;
}

}  // namespace

void copy(Rows from, Rows to, std::int64_t width, std::int64_t height) {
  // Rows are short, and a call to memcpy costs more than they do, above all in wasm.
  for (int y = 0; y < height; ++y) {
    const State* source = from.at(0, y);
    State* target = to.at(0, y);
    if (width >= 8) {
      for (int x = 0; x < width; x += 8) {
        const std::int64_t at = std::min<std::int64_t>(x, width - 8);
        std::memcpy(target + at, source + at, 8);
      }
    } else {
      for (int x = 0; x < width; ++x) target[x] = source[x];
    }
  }
}

Box difference(Rows a, Rows b, std::int64_t width, std::int64_t height) {
  Box bounds{width, height, 0, 0};
  for (int x = 0; x < width; x += 8) {
    const std::uint64_t inside =
        ~std::uint64_t{0} >> (8 * std::max<std::int64_t>(x + 8 - width, 0));
    std::uint64_t columns = 0;
    for (std::int64_t y = 0; y < height; ++y) {
      const std::uint64_t changed = (eight_cells(a.at(x, y)) ^ eight_cells(b.at(x, y))) & inside;
      columns |= changed;
      bounds.top = std::min(bounds.top, changed != 0 ? y : height);
      bounds.bottom = std::max(bounds.bottom, changed != 0 ? y + 1 : 0);
    }
    if (columns == 0) continue;
    bounds.left = std::min<std::int64_t>(bounds.left, x + (std::countr_zero(columns) / 8));
    bounds.right = x + 8 - (std::countl_zero(columns) / 8);
  }
  return bounds;
}

void unpack(std::span<const Plane> planes, Rows to) {
  for (int y = 0; y < leaf_side; ++y) {
    for (int x = 0; x < leaf_side; x += 8) {
      std::uint64_t states = 0;
      for (std::size_t bit = 0; bit < planes.size(); ++bit) {
        const std::uint64_t copies = ((planes[bit][y] >> x) & 0xFFU) * 0x0101010101010101U;
        const std::uint64_t carried = (copies & 0x8040201008040201U) + 0x7F7F7F7F7F7F7F7FU;
        states |= (carried & 0x8080808080808080U) >> (7 - bit);
      }
      std::memcpy(to.at(x, y), &states, sizeof states);
    }
  }
}

void pack(Rows from, std::span<Plane> planes) {
  for (std::size_t bit = 0; bit < planes.size(); ++bit) {
    for (int y = 0; y < leaf_side; ++y) {
      std::uint64_t row = 0;
      for (int x = 0; x < leaf_side; x += 8) {
        const std::uint64_t bits = (eight_cells(from.at(x, y)) >> bit) & 0x0101010101010101U;
        row |= ((bits * 0x0102040810204080U) >> 56U) << x;  // Gathers them in the top byte.
      }
      planes[bit][y] = static_cast<std::uint32_t>(row);
    }
  }
}

}  // namespace life::cells
