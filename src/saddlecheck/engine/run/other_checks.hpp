// A false invariant refutes a claim whose theorem may yet be true, so its checks are tried without the invariants.
#pragma once

#include "saddlecheck/claim/verifier.hpp"
#include "saddlecheck/engine/run/options.hpp"

namespace saddlecheck {

// As a sentence. Empty unless what fails in this counterexample is an invariant, and the claim has other checks.
std::string fate_of_other_checks(const Job& job, const Evidence& counterexample);

}  // namespace saddlecheck
