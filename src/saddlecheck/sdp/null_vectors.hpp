// Guesses the exact directions in which X vanishes at the end of the central path. Along the path an eigenvalue
// behaves as a power of mu, and vanishes if the exponent is positive. The reduced echelon form of those eigenvectors
// tends to a matrix of fractions, which are usually short.
#pragma once

#include "saddlecheck/sdp/central_path.hpp"

namespace saddlecheck::sdp {

// Only those that can be told with some confidence.
std::vector<ReducedProblem::NullVector> guess_null_vectors(const PathPoint& earlier, const PathPoint& later,
                                                           const std::vector<double>& scales);

}  // namespace saddlecheck::sdp
