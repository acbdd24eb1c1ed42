// The population over time, for plotting.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/big_int.hpp"

namespace life {

struct PopulationSample {
  BigInt generation;
  BigInt population;

  bool operator==(const PopulationSample&) const = default;
};

using Populations = std::vector<PopulationSample>;  // In order of generation.

inline constexpr std::size_t most_population_samples = 2048;

// Adds a sample. A series that is too long is thinned where it is densest; its ends stay.
void add_sample(Populations& series, PopulationSample sample);
void thin(Populations& series);

std::string to_csv(const Populations& series);

}  // namespace life
