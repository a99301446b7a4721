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

// The same for max_p min_q p'Mq, in which the rows maximise.
MatrixGameSolution solve_for_maximising_rows(const Matrix<Real>& m);

// For maximising rows: the first row that is optimal by itself, if there is one, and otherwise any optimal mixture.
Vector<Real> optimal_row_strategy(const Matrix<Real>& m);

// Whether p and q are probability vectors, p gets at least the value against every column, and q concedes at most the
// value against every row. That proves all three right, whatever found them.
bool is_optimal_for_maximising_rows(const Matrix<Real>& m, const MatrixGameSolution& solution);

}  // namespace saddlecheck
