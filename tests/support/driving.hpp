// Small helpers for tests that drive an Engine.
#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "pattern/builder.hpp"
#include "rules/rule_text.hpp"
#include "stepping/engine.hpp"

namespace life::driving {

inline Rule rule_named(std::string_view name) { return parse_rule(name).value().rule; }

// It moves one cell down and to the right in four generations.
inline Pattern glider() {
  return pattern_of(std::array{Cell{1, 0}, Cell{2, 1}, Cell{0, 2}, Cell{1, 2}, Cell{2, 2}});
}

inline std::unique_ptr<Engine> engine_with(const Pattern& pattern, EngineKind kind,
                                           const Rule& rule = {}, const World& world = {},
                                           const EngineOptions& options = {}) {
  std::unique_ptr<Engine> engine = make_engine(kind, rule, world, options).value();
  engine->replace(pattern, 0);
  return engine;
}

inline Progress finish(Engine& engine, Budget slice = Budget::unlimited()) {
  Progress progress = Progress::working;
  while (progress == Progress::working) progress = engine.work(slice);
  return progress;
}

inline Progress step(Engine& engine, const BigInt& generations,
                     Budget slice = Budget::unlimited()) {
  engine.begin_step(generations);
  return finish(engine, slice);
}

// What the tile engine makes of a pattern, for runs too long for the reference.
inline Pattern by_tiles(const Pattern& pattern, const BigInt& generations, const Rule& rule = {},
                        const World& world = {}) {
  const auto engine = engine_with(pattern, EngineKind::tiles, rule, world);
  step(*engine, generations);
  return engine->snapshot();
}

}  // namespace life::driving
