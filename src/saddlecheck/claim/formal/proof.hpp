// A proof of a whole claim: cases that together cover its parameters, each with an identity for every goal.
#pragma once

#include "saddlecheck/claim/claim.hpp"
#include "saddlecheck/claim/formal/identity.hpp"
#include "saddlecheck/claim/formal/path.hpp"

namespace saddlecheck {

struct Argument;

struct GoalProof {
  Identity identity;
  // In a proof of a bound on left / right, the identity is for ratio * right - left; without a ratio, for -right.
  std::optional<Real> ratio = {};
  // It takes the place of the identity where calculus is needed.
  std::shared_ptr<const Argument> argument = {};
};

struct ProvedCase {
  Path path;
  FormalProgram program;
  std::vector<GoalProof> goals;
  std::vector<Derivation> derivations;  // one for each goal
};

// What the identity for a goal must show not to be negative. `bounds_ratio` as in `GoalProof`.
FormalNumber target_of(const Goal& goal, bool bounds_ratio, const std::optional<Real>& ratio);

// Rebuilds each case from the claim and checks it. Throws `InputError` with the flaw. With `ratio`, what is proved is
// that left <= ratio * right in each inequality, wherever right is positive.
std::vector<ProvedCase> check_proof(const Claim& claim, const Overrides& overrides, const Datum& proof,
                                    const std::optional<Real>& ratio = {});

}  // namespace saddlecheck
