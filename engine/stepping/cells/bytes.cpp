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

// The last chunk may overlap the one before.
template <int Chunk>
void copy_in_chunks(Rows from, Rows to, std::ptrdiff_t width, std::ptrdiff_t height) {
  for (std::ptrdiff_t y = 0; y < height; ++y) {
    for (std::ptrdiff_t x = 0; x < width; x += Chunk) {
      const std::ptrdiff_t start = std::min(x, width - Chunk);
      std::memcpy(to.at(start, y), from.at(start, y), Chunk);
    }
  }
}

}  // namespace

// Rows are short, and a call to memcpy costs more than they do, above all in wasm.
void copy(Rows from, Rows to, std::int64_t width, std::int64_t height) {
  auto* copier = copy_in_chunks<1>;
  if (width >= 4) copier = copy_in_chunks<4>;
  if (width >= 16) copier = copy_in_chunks<16>;
  if (width >= 64) copier = copy_in_chunks<64>;
  copier(from, to, width, height);
}

// Closes in from each side, so a busy area is hardly looked at.
Box difference(Rows a, Rows b, std::int64_t width, std::int64_t height) {
  const auto changes_at = [&](std::int64_t x, std::int64_t y) {
    const std::uint64_t changes = eight_cells(a.at(x, y)) ^ eight_cells(b.at(x, y));
    return x + 8 <= width ? changes : changes & ((std::uint64_t{1} << (8 * (width - x))) - 1);
  };
  const auto row_is_same = [&](std::int64_t y) {
    std::uint64_t changes = 0;
    for (std::int64_t x = 0; x < width; x += 8) changes |= changes_at(x, y);
    return changes == 0;
  };
  Box bounds{0, 0, 0, height};
  while (bounds.top < height && row_is_same(bounds.top)) ++bounds.top;
  if (bounds.top >= height) return {};
  while (row_is_same(bounds.bottom - 1)) --bounds.bottom;

  const auto first_changed_columns = [&](std::int64_t& x, int direction) {
    for (;; x += direction) {
      std::uint64_t changes = 0;
      for (std::int64_t y = bounds.top; y < bounds.bottom; ++y) changes |= changes_at(x, y);
      if (changes != 0) return changes;
    }
  };
  bounds.right = (width - 1) / 8 * 8;
  const int same_on_left = std::countr_zero(first_changed_columns(bounds.left, 8)) / 8;
  const int same_on_right = std::countl_zero(first_changed_columns(bounds.right, -8)) / 8;
  bounds.left += same_on_left;
  bounds.right += 8 - same_on_right;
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
