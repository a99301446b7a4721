// Looks for an exact solution on ever smaller faces of the cone (Borwein and Wolkowicz, 1981). Each is guessed from the
// central path of the one before, and where a guess fails, that path is followed further for a better one.
#pragma once

#include "saddlecheck/sdp/reduced_problem.hpp"

namespace saddlecheck::sdp {

struct FaceSolution {
  ReducedProblem face;  // it has a definite solution
  ExactSolution solution;
};

struct FaceSearch {
  std::optional<FaceSolution> found;
  bool seems_infeasible = false;
};

FaceSearch search_faces(ReducedProblem problem, WorkMeter& meter);
// With only the first and cheapest guesses.
FaceSearch search_faces_once(ReducedProblem problem, WorkMeter& meter);

}  // namespace saddlecheck::sdp
