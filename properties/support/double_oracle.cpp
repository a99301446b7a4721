#include "properties/support/double_oracle.hpp"

#include <set>

#include "saddlecheck/analysis/matrix_game.hpp"
#include "saddlecheck/number/precision.hpp"

namespace saddlecheck {
namespace {

Matrix<Real> rows_of(const Matrix<Real>& m, const std::set<int>& kept) {
  const std::vector<int> rows(kept.begin(), kept.end());
  return Matrix<Real>::from(static_cast<int>(rows.size()), m.columns(), [&](int k, int j) { return m(rows[k], j); });
}

// The best that the opponent of these rows can do, and what the rows then get.
std::pair<Vector<Real>, Real> best_against(const Matrix<Real>& rows) {
  Vector<Real> strategy = optimal_row_strategy(-rows.transposed());
  Real value = max(rows * strategy);
  return {std::move(strategy), std::move(value)};
}

Vector<Real> best_among(const Matrix<Real>& m, const std::set<int>& rows) {
  const Vector<Real> restricted = optimal_row_strategy(rows_of(m, rows));
  Vector<Real> strategy(m.rows());
  int k = 0;
  for (const int row : rows) strategy[row] = restricted[k++];
  return strategy;
}

void add_support(std::set<int>& actions, const Vector<Real>& strategy) {
  for (int k = 0; k < strategy.size(); ++k) {
    if (strategy[k] > 0) actions.insert(k);
  }
}

}  // namespace

DoubleOracleRun double_oracle(const Matrix<Real>& m, const Real& eps) {
  const KeepExact exact;
  // The same game as the column player sees it.
  const Matrix<Real> mirrored = -m.transposed();
  std::set<int> rows;
  std::set<int> columns{0};
  DoubleOracleRun run;
  for (int t = 0; t <= m.columns(); ++t) {
    const auto [p, minus_upper] = best_against(rows_of(mirrored, columns));
    add_support(rows, p);
    const auto [q, lower] = best_against(rows_of(m, rows));
    run.rounds.push_back({p, -minus_upper, q, lower});
    if (-minus_upper - lower < eps) break;
    add_support(columns, q);
  }
  run.row = best_among(m, rows);
  run.column = best_among(mirrored, columns);
  return run;
}

}  // namespace saddlecheck
