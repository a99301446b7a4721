// Proves a claim for all values of its parameters at once, splitting their range into cases only where it must: where
// the claim branches, where weights have a pole at a closed end, and where no one identity was found.
#pragma once

#include "saddlecheck/engine/prove/fixed_cases.hpp"

namespace saddlecheck::sdp {

// `fixed` takes the cases in which every parameter has one value, and looks for counterexamples at suspect values.
ProofSearch prove_open_cases(Effort& effort, FixedCases& fixed, const std::optional<Real>& ratio);

}  // namespace saddlecheck::sdp
