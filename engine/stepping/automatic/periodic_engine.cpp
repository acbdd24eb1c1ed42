#include "stepping/automatic/periodic_engine.hpp"

#include <algorithm>
#include <new>
#include <optional>
#include <unordered_map>
#include <utility>

#include "base/hash.hpp"

namespace life::automatic {
namespace {

// Samples lie a multiple of this apart. It covers ash's periods, and keeps flashing rules in phase.
constexpr std::int64_t sample_grid = 60;
constexpr std::int64_t work_per_sample_cost = 64;
constexpr std::size_t most_samples = 4096;

std::uint64_t fingerprint(const Node* node) {
  if (node == nullptr) return 0;
  std::uint64_t hash = 0;
  if (node->level > leaf_level) {
    for (const NodePtr& quarter : quarters_of(*node)) hash = mix(hash ^ fingerprint(quarter.get()));
    return hash;
  }
  for (const Plane& plane : planes_of(node)) {
    for (int y = 0; y < leaf_side; y += 2)
      hash = mix(hash ^ plane[y] ^ (std::uint64_t{plane[y + 1]} << 32U));
  }
  return hash;
}

struct Guess {
  Pattern cells;  // They should come back at the next stop.
  BigInt period;
};

class PeriodicEngine final : public Engine {
 public:
  PeriodicEngine(std::unique_ptr<Engine> stepper, const World& world)
      : stepper_(std::move(stepper)), world_(world) {}

  void begin_step(const BigInt& generations) override {
    target_ = generation() + generations;
    aim();
  }

  Progress work(Budget budget) override {
    const std::int64_t end = work_spent() + budget.units;
    try {
      while (generation() < target_) {
        const std::int64_t until_sample = stop_ || period_ ? end : next_sample_ - work_spent();
        const Progress progress = stepper_->work({std::min(end - work_spent(), until_sample)});
        if (has_failed(progress)) return progress;
        watch();
        if (work_spent() >= end) break;
      }
      return generation() < target_ ? Progress::working : Progress::done;
    } catch (const std::bad_alloc&) {
      forget();
      return Progress::out_of_memory;
    }
  }

  [[nodiscard]] BigInt remaining() const override { return target_ - generation(); }
  [[nodiscard]] BigInt generation() const override { return stepper_->generation() + skipped_; }
  [[nodiscard]] Pattern snapshot() override { return stepper_->snapshot(); }
  [[nodiscard]] BigInt population() override { return stepper_->population(); }
  void draw(const Viewport& viewport, Raster& raster) override { stepper_->draw(viewport, raster); }

  void replace(Pattern pattern, const BigInt& generation) override {
    stepper_->replace(std::move(pattern), generation);
    target_ = generation;
    skipped_ = 0;
    period_.reset();
    forget();
  }

  [[nodiscard]] Stats stats() const override {
    Stats stats = stepper_->stats();
    stats.work_spent += sampling_spent_;
    return stats;
  }

 private:
  [[nodiscard]] std::int64_t work_spent() const { return stats().work_spent; }

  [[nodiscard]] std::int64_t sample_cost() const {
    constexpr std::size_t bytes_per_unit = 400;
    return 4 + static_cast<std::int64_t>(stats().memory_bytes / bytes_per_unit);
  }

  void rest() { next_sample_ = work_spent() + (work_per_sample_cost * sample_cost()); }

  void forget() {
    samples_.clear();
    guess_.reset();
    stop_.reset();
    next_sample_ = 0;
  }

  void aim() {
    if (period_) skipped_ += remaining() - (remaining() % *period_);
    stepper_->begin_step((stop_ ? std::min(*stop_, target_) : target_) - generation());
  }

  void watch() {
    if (stop_ == generation()) {
      stop_.reset();
      sample();
      rest();
    } else if (!stop_ && !period_ && work_spent() >= next_sample_) {
      plan_stop();
    } else if (!stepper_->remaining().is_zero()) {
      return;
    }
    aim();
  }

  // The first stop comes only after a rest, and none is worth it near the end of a step.
  void plan_stop() {
    const BigInt since_last = generation() - last_planned_;
    if (next_sample_ != 0 && remaining() > 4 * (since_last + sample_grid)) {
      const std::uint64_t jitter = mix(samples_.size()) % (samples_.size() + 1);
      stop_ = ((generation() / sample_grid) + 1 + jitter) * sample_grid;
    }
    last_planned_ = generation();
    rest();
  }

  void sample() {
    sampling_spent_ += sample_cost();
    Pattern cells = snapshot();
    if (const std::optional<Guess> guess = std::exchange(guess_, std::nullopt)) {
      if (cells == guess->cells) period_ = guess->period;
      return;
    }
    const int level = std::max(leaf_level, world_.covering_level());
    const std::uint64_t key = fingerprint(cells.square(Point::of(world_.corner()), level).get());
    if (samples_.size() == most_samples) samples_.clear();
    const auto [earlier, is_new] = samples_.emplace(key, generation());
    if (is_new) return;
    guess_ = Guess{std::move(cells), generation() - earlier->second};
    stop_ = generation() + guess_->period;
  }

  std::unique_ptr<Engine> stepper_;
  World world_;
  BigInt target_;
  BigInt skipped_;  // How far the stepper's count of generations lags.

  std::optional<BigInt> period_;  // A multiple of the board's.
  std::optional<Guess> guess_;
  std::optional<BigInt> stop_;  // The generation of the next sample.
  BigInt last_planned_;
  std::int64_t next_sample_ = 0;  // As work spent.
  std::int64_t sampling_spent_ = 0;
  std::unordered_map<std::uint64_t, BigInt> samples_;  // Their generations, by fingerprint.
};

}  // namespace

std::unique_ptr<Engine> make_periodic_engine(std::unique_ptr<Engine> stepper, const World& world) {
  return std::make_unique<PeriodicEngine>(std::move(stepper), world);
}

}  // namespace life::automatic
