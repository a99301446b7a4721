#include "saddlecheck/analysis/matrix_game.hpp"

#include "saddlecheck/analysis/linear_program.hpp"
#include "saddlecheck/number/precision.hpp"

namespace saddlecheck {

// With every payoff shifted to at least 1, x = p / value maximises sum x subject to M'x <= 1, and the dual gives q.
MatrixGameSolution solve_matrix_game(const Matrix<Real>& m) {
  const KeepExact exact;
  const Real shift = 1 - min(m.entries());
  const auto shifted = Matrix<Real>::from(m.columns(), m.rows(), [&](int j, int i) { return m(i, j) + shift; });
  const LinearProgramSolution best = maximise(Vector<Real>(m.rows(), 1), shifted, Vector<Real>(m.columns(), 1));
  return {1 / best.value - shift, best.primal / best.value, best.dual / best.value};
}

}  // namespace saddlecheck
