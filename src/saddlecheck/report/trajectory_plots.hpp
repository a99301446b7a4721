// Pictures of a counterexample: both sides round by round, and in one or two dimensions the function and the iterates.
#pragma once

#include "saddlecheck/claim/verifier.hpp"
#include "saddlecheck/report/plot.hpp"

namespace saddlecheck {

// The legend calls the sides by what they should be, since a >= b is checked as b <= a.
std::vector<Plot> counterexample_plots(const Claim& claim, const Evidence& evidence);

}  // namespace saddlecheck
