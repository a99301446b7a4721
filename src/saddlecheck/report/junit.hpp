// Results as JUnit XML: a test suite for each suite, and a test case for each claim.
#pragma once

#include "saddlecheck/claim/result.hpp"

namespace saddlecheck {

// The claim is undecided, or has only held where a proof was asked for.
inline bool falls_short(const Result& result, bool requires_proof) {
  return result.verdict == Verdict::undecided || (requires_proof && result.verdict == Verdict::held);
}

// An unexpected verdict is a failure, and one that falls short is an error.
std::string junit_xml(const std::vector<Result>& results, bool requires_proofs);

}  // namespace saddlecheck
