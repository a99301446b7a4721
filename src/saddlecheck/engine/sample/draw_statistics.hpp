// What the generators really made: a summary of each drawn object over some of a run's sampled cases.
#pragma once

#include "saddlecheck/claim/claim.hpp"

namespace saddlecheck {

struct DrawStatistics {
  struct Entry {
    std::string name;
    std::string summary;  // "length 1 to 8; numbers -4 to 3.5; zero in 6%"
  };

  int cases = 0;
  std::vector<Entry> entries = {};
};

// Draws again cases that are spread evenly over the first `sampled` of this seed, and keeps those that meet the
// assumptions.
DrawStatistics draw_statistics(const Claim& claim, const Overrides& overrides, std::uint64_t seed,
                               std::int64_t sampled);

}  // namespace saddlecheck
