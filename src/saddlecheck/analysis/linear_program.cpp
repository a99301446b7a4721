#include "saddlecheck/analysis/linear_program.hpp"

#include <numeric>
#include <optional>
#include <vector>

#include "saddlecheck/number/precision.hpp"

namespace saddlecheck {
namespace {

// Row i says: basic_i = cell(i, last) - sum_j cell(i, j) nonbasic_j. Below the constraints stand the objective and the
// objective of phase one. Variables are numbered: the artificial one, then x, then the slacks.
class Tableau {
 public:
  Tableau(const Vector<Real>& c, const Matrix<Real>& a, const Vector<Real>& b)
      : m_(a.rows()), n_(a.columns()), cell_(m_ + 2, n_ + 2), basic_(m_), nonbasic_(n_ + 1) {
    std::iota(nonbasic_.begin(), nonbasic_.end(), artificial);
    std::iota(basic_.begin(), basic_.end(), n_ + 1);
    for (int i = 0; i < m_; ++i) {
      cell_(i, 0) = -1;
      for (int j = 0; j < n_; ++j) cell_(i, j + 1) = a(i, j);
      cell_(i, n_ + 1) = b[i];
    }
    for (int j = 0; j < n_; ++j) cell_(m_, j + 1) = -c[j];
    cell_(m_ + 1, 0) = 1;
  }

  // Phase one. As the lowest-numbered variable, the artificial one leaves the basis as soon as it reaches 0.
  bool find_feasible_basis() {
    if (m_ == 0) return true;
    const int worst = argmin(cell_.column(n_ + 1).segment(0, m_));
    if (constant(worst) >= 0) return true;
    pivot(worst, 0);
    climb(m_ + 1);
    return constant(m_ + 1) == 0;
  }

  // Pivots until the objective in this row is greatest; false if it is unbounded.
  bool climb(int objective) {
    bool stalled = false;
    while (const std::optional<int> column = entering(objective, stalled)) {
      const std::optional<int> row = leaving(*column);
      if (!row) return false;
      stalled = constant(*row) == 0;
      pivot(*row, *column);
    }
    return true;
  }

  LinearProgramSolution solution() const {
    LinearProgramSolution found{LinearProgramSolution::Status::optimal, constant(m_), Vector<Real>(n_),
                                Vector<Real>(m_)};
    for (int i = 0; i < m_; ++i) {
      if (basic_[i] <= n_) found.primal[basic_[i] - 1] = constant(i);
    }
    for (int j = 0; j <= n_; ++j) {
      if (nonbasic_[j] > n_) found.dual[nonbasic_[j] - n_ - 1] = cell_(m_, j);
    }
    return found;
  }

 private:
  static constexpr int artificial = 0;

  const Real& constant(int row) const { return cell_(row, n_ + 1); }

  std::optional<int> entering(int objective, bool lowest_number) const {
    std::optional<int> best;
    for (int j = 0; j <= n_; ++j) {
      if (nonbasic_[j] == artificial || cell_(objective, j) >= 0) continue;
      if (!best || (lowest_number ? nonbasic_[j] < nonbasic_[*best] : cell_(objective, j) < cell_(objective, *best))) {
        best = j;
      }
    }
    return best;
  }

  std::optional<int> leaving(int column) const {
    std::optional<int> best;
    Real least;
    for (int i = 0; i < m_; ++i) {
      if (cell_(i, column) <= 0) continue;
      Real limit = constant(i) / cell_(i, column);
      if (!best || limit < least || (limit == least && basic_[i] < basic_[*best])) {
        best = i;
        least = std::move(limit);
      }
    }
    return best;
  }

  void pivot(int row, int column) {
    const Real pivot_entry = std::exchange(cell_(row, column), 1);
    for (int j = 0; j < cell_.columns(); ++j) cell_(row, j) /= pivot_entry;
    for (int i = 0; i < cell_.rows(); ++i) {
      if (i == row || cell_(i, column).is_exact_zero()) continue;
      const Real factor = std::exchange(cell_(i, column), 0);
      for (int j = 0; j < cell_.columns(); ++j) cell_(i, j) -= factor * cell_(row, j);
    }
    std::swap(basic_[row], nonbasic_[column]);
  }

  int m_;
  int n_;
  Matrix<Real> cell_;
  std::vector<int> basic_;
  std::vector<int> nonbasic_;
};

}  // namespace

LinearProgramSolution maximise(const Vector<Real>& c, const Matrix<Real>& a, const Vector<Real>& b) {
  const KeepExact exact;
  Tableau tableau(c, a, b);
  if (!tableau.find_feasible_basis()) return {LinearProgramSolution::Status::infeasible};
  if (!tableau.climb(a.rows())) return {LinearProgramSolution::Status::unbounded};
  return tableau.solution();
}

}  // namespace saddlecheck
