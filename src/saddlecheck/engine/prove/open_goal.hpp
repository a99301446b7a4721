// Settles one inequality, target >= 0 or target > 0, on the inside of a region with open parameters.
//
// It is proved at sample values first, which shows the facts that matter. Then identities of rising degree are tried.
#pragma once

#include "saddlecheck/claim/formal/identity.hpp"
#include "saddlecheck/engine/prove/polynomial_system.hpp"
#include "saddlecheck/engine/prove/solution.hpp"

namespace saddlecheck::sdp {

struct OpenAttempt {
  // Proposals for the verifier, the most readable first. Each may fail at the closed ends of the region.
  std::vector<Identity> identities = {};
  // The samples at which there seems to be no proof, and whether there was one at any.
  std::vector<Sample> failures = {};
  bool has_proved_sample = false;
  // The coordinates that the goal depends on, other than its scales.
  std::vector<int> coordinates = {};
};

OpenAttempt prove_open_goal(const FormalProgram& program, const FormalNumber& target, bool is_strict,
                            const Chart& chart, Effort& effort);

}  // namespace saddlecheck::sdp
