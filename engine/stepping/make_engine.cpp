#include <utility>

#include "stepping/automatic/periodic_engine.hpp"
#include "stepping/automatic/switching_engine.hpp"
#include "stepping/cells/cell_engine.hpp"
#include "stepping/engine.hpp"
#include "stepping/hashlife/hashlife_engine.hpp"
#include "stepping/tiles/tile_engine.hpp"

namespace life {
namespace {

std::unique_ptr<Engine> make_tiles(const Rule& rule, const World& world,
                                   const EngineOptions& options) {
  if (rule->bits() == nullptr) return make_cell_engine(rule, world, options);
  return make_tile_engine(rule, world, options);
}

std::unique_ptr<Engine> make_automatic(const Rule& rule, const World& world,
                                       const EngineOptions& options) {
  if (world.is_finite()) {
    return automatic::make_periodic_engine(make_tiles(rule, world, options), world);
  }
  if (!check_hashlife_runs(rule, world)) return make_tiles(rule, world, options);
  return automatic::make_switching_engine(
      [=](EngineKind kind, std::size_t memory_bytes) {
        EngineOptions share = options;
        share.memory_bytes = memory_bytes;
        return kind == EngineKind::tiles ? make_tiles(rule, world, share)
                                         : make_hashlife_engine(rule, share);
      },
      options.memory_bytes);
}

}  // namespace

Result<std::unique_ptr<Engine>> make_engine(EngineKind kind, const Rule& rule, const World& world,
                                            const EngineOptions& options) {
  if (kind == EngineKind::automatic) return make_automatic(rule, world, options);
  if (kind == EngineKind::tiles) return make_tiles(rule, world, options);
  if (const Result<void> runs = check_hashlife_runs(rule, world); !runs) {
    return Failure{runs.error()};
  }
  return make_hashlife_engine(rule, options);
}

}  // namespace life
