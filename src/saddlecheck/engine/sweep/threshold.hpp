// The values of a parameter at which a claim's verdict changes: a scan, and then bisection between neighbours that
// differ. `held` and `proved` count as the same.
#pragma once

#include "saddlecheck/engine/sweep/sweep.hpp"

namespace saddlecheck {

struct Probe {
  Real at;
  Result result;
};

struct Thresholds {
  // In increasing order.
  std::vector<Probe> probes;
  // Each k for which probes k and k + 1 differ.
  std::vector<std::size_t> changes = {};
};

// Brackets are narrower than the tolerance, or between neighbouring integers, unless the verdict changes so often that
// the limit on probes is reached. Throws `InputError` if the claim allows none of the values.
Thresholds find_thresholds(const Sweep& sweep, int scanned, const Real& tolerance);

}  // namespace saddlecheck
