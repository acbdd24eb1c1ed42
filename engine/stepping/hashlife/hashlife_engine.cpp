#include "stepping/hashlife/hashlife_engine.hpp"

#include <algorithm>
#include <new>
#include <optional>
#include <utility>
#include <vector>

#include "base/limits.hpp"
#include "stepping/hashlife/collector.hpp"
#include "stepping/hashlife/converter.hpp"
#include "stepping/hashlife/drawing.hpp"
#include "stepping/hashlife/populations.hpp"
#include "stepping/hashlife/stepper.hpp"

namespace life::hashlife {
namespace {

constexpr int first_exponent = 4;
constexpr int highest_exponent = limits::tree_level - 3;
constexpr int rings_for_a_step = 2;
constexpr std::size_t memo_share = 16;  // Of the budget, for the converter and the populations.
constexpr int bookkeeping_cost = 100;

// How much the last collection gave up.
enum class Collected : std::uint8_t { no, garbage, cache };

class HashLifeEngine final : public Engine {
 public:
  HashLifeEngine(std::unique_ptr<LeafFormat> format, std::size_t memory_bytes)
      : memo_bytes_(memory_bytes / memo_share),
        store_(std::move(format), memory_bytes - memo_bytes_) {}

  void begin_step(const BigInt& generations) override {
    remaining_ = generations;
    store_.restore_limit();
    if (stepper_.step().exponent >= remaining_.bit_width()) stepper_.end();
  }

  Progress work(Budget budget) override {
    Meter meter{budget};
    Progress progress = Progress::working;
    try {
      trim_memos();
      while (progress == Progress::working && !remaining_.is_zero() && !meter.exhausted()) {
        progress = proceed(meter);
      }
    } catch (const std::bad_alloc&) {
      progress = give_up();
    }
    work_spent_ += meter.units_spent();
    return remaining_.is_zero() ? Progress::done : progress;
  }

  [[nodiscard]] BigInt remaining() const override { return remaining_; }
  [[nodiscard]] BigInt generation() const override { return generation_; }

  [[nodiscard]] Pattern snapshot() override {
    return incoming_ ? *incoming_ : Pattern{converter_.to_node(root_), corner()};
  }

  [[nodiscard]] BigInt population() override {
    return incoming_ ? incoming_->population() : populations_.of(root_);
  }

  void draw(const Viewport& viewport, Raster& raster) override {
    if (incoming_) {
      life::draw(*incoming_, viewport, raster);
    } else {
      hashlife::draw(store_, populations_, root_, corner(), viewport, raster);
    }
  }

  void replace(Pattern pattern, const BigInt& generation) override {
    stepper_.end();
    incoming_ = std::move(pattern);
    import_restarted_ = false;
    root_ = {empty, leaf_level};
    generation_ = generation;
    remaining_ = 0;
    next_exponent_ = first_exponent;
    fitting_exponent_ = highest_exponent;
  }

  [[nodiscard]] Stats stats() const override {
    return {EngineKind::hashlife, store_.bytes() + converter_.bytes() + populations_.bytes(),
            work_spent_};
  }

 private:
  [[nodiscard]] Point corner() const {
    const BigInt half = BigInt::power_of_two(root_.level - 1);
    return center_ - Point{half, half};
  }

  // Does the next thing that is due. Each can stop early, and is taken up by a later call.
  Progress proceed(Meter& meter) {
    meter.charge(bookkeeping_cost);
    if (collector_.active()) {
      collector_.run(meter);
    } else if (collected_ != Collected::no && store_.is_crowded()) {
      return collect_harder();
    } else if (!store_.has_room()) {
      if (!store_.grow(meter)) return collect_harder();
    } else {
      collected_ = Collected::no;
      return advance(meter);
    }
    return Progress::working;
  }

  Progress advance(Meter& meter) {
    if (incoming_) {
      import(meter);
    } else if (stepper_.finished()) {
      finish_step();
    } else if (stepper_.active()) {
      stepper_.run(meter);
    } else if (root_.id == empty) {
      generation_ += remaining_;
      remaining_ = 0;
    } else if (root_.level - empty_rings_ >= limits::tree_level) {
      return Progress::out_of_range;
    } else {
      start_step();
    }
    return Progress::working;
  }

  void import(Meter& meter) {
    const std::optional<Id> id = converter_.to_id(incoming_->root(), meter);
    if (!id) return;
    const BigInt half = BigInt::power_of_two(incoming_->level() - 1);
    center_ = incoming_->corner() + Point{half, half};
    root_ = {*id, incoming_->level()};
    empty_rings_ = 0;
    incoming_.reset();
    trim_memos();
  }

  // A step of 2^k starts at a multiple of 2^k, so that a periodic part is met in the same phases
  // again. Steps start small and double, so that a long run has finished generations to show.
  [[nodiscard]] Step choose_step() const {
    const int most = std::min({remaining_.bit_width() - 1, next_exponent_, fitting_exponent_});
    int exponent = 0;
    while (exponent < most && !generation_.bit(exponent)) ++exponent;
    return {exponent, store_.format().shape().heeds_parity && generation_.is_odd()};
  }

  // The result is the root's centre, so the root first needs room for all that can grow.
  void start_step() {
    const Step step = choose_step();
    while (empty_rings_ < rings_for_a_step || root_.level < step.exponent + 3) {
      root_ = store_.surrounded(root_);
      ++empty_rings_;
      if (!store_.has_room()) return;
    }
    stepper_.begin(root_, step);
  }

  void finish_step() {
    const int exponent = stepper_.step().exponent;
    const BigInt length = BigInt::power_of_two(exponent);
    BigInt reached = generation_ + length;
    remaining_ -= length;
    generation_ = std::move(reached);
    root_ = store_.trimmed({stepper_.result(), root_.level - 1});
    empty_rings_ = 0;
    next_exponent_ = std::max(next_exponent_, exponent + 1);
    stepper_.end();
  }

  // Gives up garbage first, then the cache, then long steps.
  Progress collect_harder() {
    if (incoming_) {
      if (std::exchange(import_restarted_, true)) return give_up();
    } else if (collected_ == Collected::cache) {
      if (!stepper_.active() || stepper_.step().exponent == 0) return give_up();
      fitting_exponent_ = stepper_.step().exponent - 1;
      stepper_.end();
    }
    const bool keeps_cache = collected_ == Collected::no && !incoming_;
    std::vector<Id> roots;
    for (const Id id : stepper_.in_use()) roots.insert(roots.end(), {id, store_.branch(id).result});
    roots.push_back(root_.id);
    collector_.begin(std::move(roots), root_.level, keeps_cache ? store_.size() / 2 : 0);
    collected_ = keeps_cache ? Collected::garbage : Collected::cache;
    converter_.forget();
    populations_.forget();
    return Progress::working;
  }

  Progress give_up() {
    stepper_.end();
    store_.restore_limit();
    collected_ = Collected::no;
    import_restarted_ = false;
    return Progress::out_of_memory;
  }

  void trim_memos() {
    if (incoming_ || converter_.bytes() + populations_.bytes() <= memo_bytes_) return;
    converter_.forget();
    populations_.forget();
  }

  std::size_t memo_bytes_;
  Store store_;
  Stepper stepper_{store_};
  Collector collector_{store_};
  Converter converter_{store_};
  Populations populations_{store_};
  Collected collected_ = Collected::no;  // Until the store has room again.

  std::optional<Pattern> incoming_;  // It is the board until the store has taken it in.
  bool import_restarted_ = false;
  Tree root_{empty, leaf_level};
  Point center_;         // The root grows and shrinks about this.
  int empty_rings_ = 0;  // How often it has grown since the last step.

  BigInt generation_;
  BigInt remaining_;
  int next_exponent_ = first_exponent;
  int fitting_exponent_ = highest_exponent;  // Longer steps did not fit the budget.
  std::int64_t work_spent_ = 0;
};

}  // namespace
}  // namespace life::hashlife

namespace life {

Result<void> check_hashlife_runs(const Rule& rule, const World& world) {
  if (!world.is_infinite()) {
    return wrong_usage("HashLife runs only on the infinite plane, and this world has edges");
  }
  if (rule->range() != 1) {
    return wrong_usage("HashLife runs only rules of range 1, and " + rule->name() + " has range " +
                       std::to_string(rule->range()));
  }
  return {};
}

std::unique_ptr<Engine> make_hashlife_engine(const Rule& rule, const EngineOptions& options) {
  auto format = rule->bits() != nullptr
                    ? hashlife::make_bit_leaves(*rule->bits(), options.instruction_set)
                    : hashlife::make_byte_leaves(rule);
  return std::make_unique<hashlife::HashLifeEngine>(std::move(format), options.memory_bytes);
}

}  // namespace life
