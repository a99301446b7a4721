// Makes a counterexample readable. One instance is simpler than another if it has smaller sizes (dimensions, rounds,
// pieces), then plainer options, then smaller denominators, then smaller magnitudes. Every step keeps the hypotheses
// true and the same check false, as judged in `Real`, and the effort is bounded.
#pragma once

#include "saddlecheck/engine/run/tally.hpp"

namespace saddlecheck {

Instance shrink(const Job& job, const Refutation& refutation);

}  // namespace saddlecheck
