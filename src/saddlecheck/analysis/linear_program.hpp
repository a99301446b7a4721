// Linear programs, solved exactly: maximise <c, x> subject to Ax <= b and x >= 0.
//
// The simplex method finds a basis in `double`, and integer arithmetic confirms that its vertex and its multipliers are
// both feasible. A basis that fails is repaired at ever higher precision, and at last by exact pivots, which also
// solve small programs from the start and alone may call one infeasible or unbounded.
#pragma once

#include "saddlecheck/number/matrix.hpp"

namespace saddlecheck {

struct LinearProgramSolution {
  enum class Status { optimal, infeasible, unbounded };

  Status status;
  // When optimal: the value, a maximiser, and a y >= 0 with A'y >= c and <b, y> = value.
  Real value = {};
  Vector<Real> primal = {};
  Vector<Real> dual = {};
};

// All entries must be exact.
LinearProgramSolution maximise(const Vector<Real>& c, const Matrix<Real>& a, const Vector<Real>& b);

}  // namespace saddlecheck
