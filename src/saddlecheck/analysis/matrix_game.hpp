// The exact value of a matrix game, min_p max_q p'Mq, in which the rows minimise.
#pragma once

#include "saddlecheck/number/matrix.hpp"

namespace saddlecheck {

struct MatrixGameSolution {
  Real value;
  Vector<Real> row;     // p
  Vector<Real> column;  // q
};

// All entries must be exact.
MatrixGameSolution solve_matrix_game(const Matrix<Real>& m);

}  // namespace saddlecheck
