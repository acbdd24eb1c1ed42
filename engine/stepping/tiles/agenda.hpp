// Which rows of which tiles may change in the next pass: those near a cell that changed in the
// last one. Passes are four generations apart, so still lifes and blinkers alike look unchanged.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "stepping/tiles/tile_map.hpp"

namespace life::tiles {

class Agenda {
 public:
  explicit Agenda(TileMap& tiles) : tiles_(tiles) {}

  [[nodiscard]] std::span<Tile* const> due() const { return {due_.data(), end_}; }
  void clear();

  // Cells have changed in these rows and columns of the tile's window.
  void wake_around(Tile& tile, std::uint64_t rows, std::uint64_t columns);
  void wake_around(std::span<const TileChange> changes);

 private:
  void make_room();

  TileMap& tiles_;
  std::vector<Tile*> due_;
  Tile** end_ = nullptr;  // Of those in use.
};

}  // namespace life::tiles
