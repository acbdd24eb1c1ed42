// `census --seeds`: a soup search on every core.
#include <algorithm>
#include <mutex>
#include <optional>
#include <vector>

#include "analysis/soup_search.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/tally_json.hpp"
#include "cli/tally_text.hpp"
#include "cli/try.hpp"

namespace life::cli {
namespace {

// Hands the seeds out in small lots, as some soups take a thousand times longer than others.
class Dealer {
 public:
  explicit Dealer(SeedRange seeds) : left_(seeds), all_(seeds) {}

  std::optional<SeedRange> deal() {
    constexpr std::uint64_t lot_size = 32;
    const std::scoped_lock lock(mutex_);
    if (!left_ || failure_) return std::nullopt;
    const SeedRange lot{left_->first,
                        left_->first + std::min(left_->last - left_->first, lot_size - 1)};
    line_.update([&] {
      return "seed " + std::to_string(lot.first) +
             share_text(lot.first - all_.first, BigInt{all_.last - all_.first} + 1);
    });
    left_->first = lot.last + 1;
    if (lot.last == left_->last) left_.reset();
    return lot;
  }

  void stop(const Error& error) {
    const std::scoped_lock lock(mutex_);
    failure_ = error;
  }
  [[nodiscard]] const std::optional<Error>& failure() const { return failure_; }

 private:
  std::mutex mutex_;
  std::optional<SeedRange> left_;
  SeedRange all_;
  std::optional<Error> failure_;
  ProgressLine line_;
};

void take_lots(analysis::SoupSearch& search, Dealer& dealer) {
  while (const std::optional<SeedRange> lot = dealer.deal()) {
    for (search.begin(lot->first, lot->last); search.busy();) {
      Budget budget = Budget::unlimited();
      if (const Result<void> done = search.work(budget); !done) dealer.stop(done.error());
    }
  }
}

Result<analysis::SoupTally> tally_of(const Rule& rule, SeedRange seeds,
                                     const EngineOptions& resources) {
  std::vector<analysis::SoupSearch> searches;
  for (int i = 0; i < resources.threads; ++i) {
    LIFE_TRY(search,
             analysis::SoupSearch::make(rule, {resources.memory_bytes / resources.threads}));
    searches.push_back(std::move(search));
  }
  Dealer dealer{seeds};
  resources.parallel_for(resources.threads, [&](int i) { take_lots(searches[i], dealer); });
  if (const std::optional<Error>& failure = dealer.failure()) return Failure{*failure};
  analysis::SoupTally tally;
  for (const analysis::SoupSearch& search : searches) analysis::merge(tally, search.tally());
  return tally;
}

}  // namespace

Result<void> search_soups(const Arguments& arguments) {
  LIFE_TRY(seeds, parse_seeds(arguments.seeds.value_or("")));
  LIFE_TRY(rule, read_rule(arguments));
  if (!rule.world.is_infinite())
    return bad_input("--rule: soups run on the plane, so give no grid");
  LIFE_TRY(resources, claim_resources(arguments));
  LIFE_TRY(tally, tally_of(rule.rule, seeds, resources));
  const SearchResult result{rule.rule->name(), {seeds}, std::move(tally)};
  return print(arguments.json ? to_json(result) + "\n" : text_of(result, rule.rule));
}

}  // namespace life::cli
