// Rounds a definite, nearly feasible point to an exact solution. The equations are solved for well-conditioned
// variables, and the others are rounded to the coarsest binary grid that leaves every block semidefinite.
#pragma once

#include "saddlecheck/sdp/central_path.hpp"

namespace saddlecheck::sdp {

// A value for each variable of the problem, with the unit 1.
std::optional<std::vector<Real>> exact_point_near(const ReducedProblem& problem, const PathPoint& point,
                                                  const std::vector<double>& scales, WorkMeter& meter);

}  // namespace saddlecheck::sdp
