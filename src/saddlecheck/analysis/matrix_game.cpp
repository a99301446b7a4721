#include "saddlecheck/analysis/matrix_game.hpp"

#include "saddlecheck/analysis/integer_system.hpp"
#include "saddlecheck/analysis/linear_program.hpp"
#include "saddlecheck/number/precision.hpp"

namespace saddlecheck {
namespace {

// Whether q is a probability vector with Mq <= value. In integers, since adding long fractions is slow.
bool concedes_at_most(const Matrix<Real>& m, const Vector<Real>& q, const Real& value) {
  if (q.size() != m.columns() || min(q) < 0) return false;
  const ScaledVector weights = clear_denominators(q);
  if (dot(weights.numerators, IntegerVector(q.size(), 1)) != weights.denominator) return false;
  const Rational limit = to_rational(value) * weights.denominator;
  for (int i = 0; i < m.rows(); ++i) {
    const ScaledVector row = clear_denominators(m.row(i));
    if (dot(row.numerators, weights.numerators) * denominator(limit) > numerator(limit) * row.denominator) return false;
  }
  return true;
}

}  // namespace

// With every payoff shifted above 0, x = p / value maximises sum x subject to M'x <= 1, and the dual gives q.
// The shift is in proportion to the payoffs, so that it hides none of their digits from `double`.
MatrixGameSolution solve_matrix_game(const Matrix<Real>& m) {
  const KeepExact exact;
  const Real least = min(m.entries());
  const Real spread = max(m.entries()) - least;
  const Real shift = (spread > 0 ? spread : 1) - least;
  const auto shifted = Matrix<Real>::from(m.columns(), m.rows(), [&](int j, int i) { return m(i, j) + shift; });
  const LinearProgramSolution best = maximise(Vector<Real>(m.rows(), 1), shifted, Vector<Real>(m.columns(), 1));
  return {1 / best.value - shift, best.primal / best.value, best.dual / best.value};
}

MatrixGameSolution solve_for_maximising_rows(const Matrix<Real>& m) {
  MatrixGameSolution solution = solve_matrix_game(-m);
  solution.value = -solution.value;
  return solution;
}

Vector<Real> optimal_row_strategy(const Matrix<Real>& m) {
  const MatrixGameSolution solution = solve_for_maximising_rows(m);
  for (int i = 0; i < m.rows(); ++i) {
    if (min(m.row(i)) == solution.value) return Vector<Real>::unit(m.rows(), i);
  }
  return solution.row;
}

bool is_optimal_for_maximising_rows(const Matrix<Real>& m, const MatrixGameSolution& solution) {
  return concedes_at_most(m, solution.column, solution.value) &&
         concedes_at_most(-m.transposed(), solution.row, -solution.value);
}

}  // namespace saddlecheck
