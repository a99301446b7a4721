// Proves an inequality for every value of one parameter at once.
//
// It is proved at sample values. The directions in which those proofs are tight are fitted as rational functions of
// the parameter, the weights that are free to vary are interpolated, and the rest are solved for exactly.
#pragma once

#include "saddlecheck/engine/prove/one_goal.hpp"

namespace saddlecheck::sdp {

std::optional<Weights> prove_on_span(const FormalProgram& program, const FormalNumber& target, const Span& span,
                                     Effort& effort);

// The rational function of least degree through the points, if there are at least two more than it needs.
std::optional<Coefficient> fit_rational(const std::vector<Real>& nodes, const std::vector<Real>& values,
                                        const Span& span);

}  // namespace saddlecheck::sdp
