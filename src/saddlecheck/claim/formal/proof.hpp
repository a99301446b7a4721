// A proof of a whole claim: a list of cases that together cover its parameters, each with weights for every goal.
//
//   [{"at": [{"name": "N", "from": "1", "to": "1"}], "goals": [{"NAME OF A FACT": WEIGHT, ...}, ...]}, ...]
//
// A weight is a number, {"numerator": [...], "denominator": [...]} in the one parameter that spans more than one
// value, or "balance" for one that is left open.
#pragma once

#include "saddlecheck/claim/claim.hpp"
#include "saddlecheck/claim/formal/combination_check.hpp"

namespace saddlecheck {

struct ProvedCase {
  FormalProgram program;
  std::vector<Derivation> derivations;  // one for each goal
};

Datum write_case(const FormalProgram& program, const std::vector<Weights>& goals);

// Rebuilds each case from the claim and checks it. Throws `InputError` with the flaw.
std::vector<ProvedCase> check_proof(const Claim& claim, const Overrides& overrides, const Datum& proof);

// The values that a run's parameters took.
std::vector<Span> spans_of(const FormalProgram& program);
// "N = 3, eta in [0, 2]"
std::string describe_values(const FormalProgram& program);
// The same for all the cases together; empty if the claim has no parameters.
std::string describe_coverage(const std::vector<ProvedCase>& cases);

}  // namespace saddlecheck
