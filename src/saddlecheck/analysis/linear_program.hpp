// Linear programs, solved exactly: maximise <c, x> subject to Ax <= b and x >= 0.
// Dantzig's two-phase simplex method, with Bland's rule (1977) after a degenerate pivot so that it cannot cycle.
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
