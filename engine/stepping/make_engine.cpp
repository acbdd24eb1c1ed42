#include "stepping/cells/cell_engine.hpp"
#include "stepping/engine.hpp"
#include "stepping/tiles/tile_engine.hpp"

namespace life {

Result<std::unique_ptr<Engine>> make_engine(EngineKind kind, const Rule& rule, const World& world,
                                            const EngineOptions& options) {
  if (kind == EngineKind::hashlife) return wrong_usage("this build has no HashLife engine");
  if (rule->bits() == nullptr) return make_cell_engine(rule, world, options);
  return make_tile_engine(rule, world, options);
}

}  // namespace life
