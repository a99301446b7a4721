// Guesses the exact directions in which X vanishes at the end of the central path. Along the path an eigenvalue
// behaves as a power of mu, and vanishes if the exponent is positive. Short integer vectors near the span of those
// eigenvectors are found by lattice reduction (Monniaux and Corbineau, 2011).
#pragma once

#include "saddlecheck/sdp/central_path.hpp"

namespace saddlecheck::sdp {

// Only those that can be told with some confidence.
std::vector<ReducedProblem::NullVector> guess_null_vectors(const PathPoint& earlier, const PathPoint& later,
                                                           const std::vector<double>& scales, WorkMeter& meter);

// A matrix of fractions that vanishes in an irrational direction does so in its conjugates too. These vectors leave
// only the span of the integer vectors that can be told in the range.
std::vector<ReducedProblem::NullVector> guess_rational_face(const PathPoint& earlier, const PathPoint& later,
                                                            const std::vector<double>& scales, WorkMeter& meter);

}  // namespace saddlecheck::sdp
