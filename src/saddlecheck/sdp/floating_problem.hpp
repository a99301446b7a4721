// A reduced problem in floating point, with its rows and equations scaled by powers of two.
#pragma once

#include "saddlecheck/sdp/problem.hpp"
#include "saddlecheck/sdp/reduced_problem.hpp"

namespace saddlecheck::sdp {

// For all rows of all blocks: an entry of the problem is the scaled one times two of these.
std::vector<double> balancing_scales(const ReducedProblem& problem);

// For `double` and `DoubleDouble`.
template <class T>
struct FloatingProblem {
  FloatingProblem(const ReducedProblem& exact, const std::vector<double>& scales);
  FloatingProblem(const FloatingProblem&) = delete;
  FloatingProblem& operator=(const FloatingProblem&) = delete;

  std::vector<Row<T>> rows;
  Problem<T> problem;  // it points to the rows
  double step_work;    // of the interior-point method
};

}  // namespace saddlecheck::sdp
