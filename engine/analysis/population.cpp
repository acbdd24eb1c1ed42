#include "analysis/population.hpp"

#include <algorithm>
#include <utility>

namespace life {

void add_sample(Populations& series, PopulationSample sample) {
  const auto place =
      std::ranges::lower_bound(series, sample.generation, {}, &PopulationSample::generation);
  if (place != series.end() && place->generation == sample.generation) return;
  series.insert(place, std::move(sample));
  thin(series);
}

void thin(Populations& series) {
  if (series.size() <= most_population_samples) return;
  const BigInt span = series.back().generation - series.front().generation;
  const BigInt spacing = (span / (most_population_samples * 3 / 4)) + 1;
  Populations kept{series.front()};
  for (std::size_t i = 1; i < series.size(); ++i) {
    const bool is_last = i + 1 == series.size();
    if (is_last || series[i].generation - kept.back().generation >= spacing)
      kept.push_back(series[i]);
  }
  series = std::move(kept);
}

std::string to_csv(const Populations& series) {
  std::string text = "generation,population\n";
  for (const PopulationSample& sample : series) {
    text += sample.generation.to_string() + ',' + sample.population.to_string() + '\n';
  }
  return text;
}

}  // namespace life
