// Tries an old counterexample on a claim that may have changed since.
#pragma once

#include "saddlecheck/claim/result.hpp"

namespace saddlecheck {

struct ReplayOutcome : Verification {
  bool program_failed = false;
};

// Takes only the old certificate's drawn objects, and of those only the ones that the claim still draws. The evidence,
// if any, is a new certificate about this claim under these overrides.
ReplayOutcome replay(const Claim& claim, const Overrides& overrides, const Certificate& old);

// Makes the result a refutation by this stored instance.
void refute_by_replay(Result& result, Evidence evidence);

}  // namespace saddlecheck
