#include "saddlecheck/analysis/linear_program.hpp"

#include "saddlecheck/analysis/integer_system.hpp"
#include "saddlecheck/analysis/simplex_tableau.hpp"
#include "saddlecheck/number/precision.hpp"

namespace saddlecheck {
namespace {

using detail::Basis;
using detail::Tableau;
using Status = LinearProgramSolution::Status;

constexpr int most_entries_for_exact_pivots = 36;
constexpr int double_bits = 53;
constexpr int precision_doublings = 4;

// The rows of [A b; -c 0], each scaled to integers.
class IntegerProgram {
 public:
  IntegerProgram(const Vector<Real>& c, const Matrix<Real>& a, const Vector<Real>& b) : m_(a.rows()), n_(a.columns()) {
    for (int i = 0; i < m_; ++i) rows_.push_back(clear_denominators(concatenate(a.row(i), {b[i]})));
    rows_.push_back(clear_denominators(concatenate(-c, {0})));
  }

  int longest_entry_bits() const {
    int bits = 1;
    for (const ScaledVector& row : rows_) {
      for (const Integer& entry : row.numerators) bits = std::max(bits, bit_length(entry));
    }
    return bits;
  }

  // Rows are scaled to size 1, so that one tolerance fits all, and b is nudged, so that no vertex is degenerate.
  template <class T>
  Tableau<T> rounded(int bits) const {
    const auto as_float = [&](const Integer& x) {
      mpf_class value(0, bits);
      mpf_set_z(value.get_mpf_t(), x.backend().data());
      return value;
    };
    std::vector<mpf_class> sizes;
    mpf_class largest_constant(0, bits);
    for (int i = 0; i <= m_; ++i) {
      Integer size = 1;
      for (int j = 0; j < n_; ++j) size = std::max(size, abs(at(i, j)));
      sizes.push_back(as_float(size));
      largest_constant = std::max<mpf_class>(largest_constant, abs(as_float(at(i, n_))) / sizes.back());
    }
    if (largest_constant == 0) largest_constant = 1;
    const mpf_class tolerance = mpf_class(1, bits) >> (bits * 2 / 3);
    const auto narrowed = [](const mpf_class& x) -> T {
      if constexpr (std::is_same_v<T, double>) {
        return x.get_d();
      } else {
        return x;
      }
    };
    return {m_, n_, narrowed(tolerance), [&](int i, int j) {
              const mpf_class entry = as_float(at(i, j)) / sizes[i];
              if (j < n_) return narrowed(entry);
              return narrowed(entry / largest_constant + tolerance * (2 + std::sin(i)));
            }};
  }

  // The basis's vertex, if it is optimal.
  std::optional<LinearProgramSolution> confirm(const Basis& basis) const {
    if (basis.support.size() != basis.tight.size()) return std::nullopt;
    const auto row_entry = [&](int i, int j) -> const Integer& { return at(i, j); };
    const auto column_entry = [&](int j, int i) { return i < m_ ? -at(i, j) : at(i, j); };
    const std::optional<ScaledVector> x = feasible_vertex(row_entry, basis.tight, basis.support, m_, n_);
    if (!x) return std::nullopt;
    const std::optional<ScaledVector> y = feasible_vertex(column_entry, basis.support, basis.tight, n_, m_);
    if (!y) return std::nullopt;

    LinearProgramSolution found{Status::optimal, 0, Vector<Real>(n_), Vector<Real>(m_)};
    const Integer& objective_scale = rows_[m_].denominator;
    Integer value = 0;
    for (std::size_t k = 0; k < basis.support.size(); ++k) {
      const int i = basis.tight[k];
      const int j = basis.support[k];
      found.primal[j] = quotient(x->numerators[k], x->denominator);
      found.dual[i] = quotient(y->numerators[k] * rows_[i].denominator, y->denominator * objective_scale);
      value -= at(m_, j) * x->numerators[k];
    }
    found.value = quotient(value, x->denominator * objective_scale);
    return found;
  }

 private:
  const Integer& at(int i, int j) const { return rows_[i].numerators[j]; }
  static Real quotient(const Integer& a, const Integer& b) { return to_real(Rational(a) / Rational(b)); }

  // Constraint i reads sum_j entry(i, j) z_j <= entry(i, last). Gives the z on `support` that makes the
  // constraints `tight` equalities, if z >= 0 and it meets all the others.
  template <class Entry>
  static std::optional<ScaledVector> feasible_vertex(Entry entry, const std::vector<int>& tight,
                                                     const std::vector<int>& support, int constraints, int last) {
    const auto left_side = [&](int i) {
      IntegerVector coefficients(support.size());
      std::ranges::transform(support, coefficients.begin(), [&](int j) { return entry(i, j); });
      return coefficients;
    };
    std::vector<IntegerVector> system(tight.size());
    IntegerVector constants(tight.size());
    std::ranges::transform(tight, system.begin(), left_side);
    std::ranges::transform(tight, constants.begin(), [&](int i) { return entry(i, last); });
    std::optional<ScaledVector> z = solve_by_lifting(system, constants);
    if (!z || std::ranges::any_of(z->numerators, [](const Integer& x) { return x < 0; })) return std::nullopt;
    for (int i = 0; i < constraints; ++i) {
      if (dot(left_side(i), z->numerators) > entry(i, last) * z->denominator) return std::nullopt;
    }
    return z;
  }

  int m_;
  int n_;
  std::vector<ScaledVector> rows_;
};

template <class T>
Status improve(Tableau<T> tableau, Basis& basis) {
  const Status status = tableau.solve(basis);
  basis = tableau.basis();
  return status;
}

// On failure `basis` is the best guess.
std::optional<LinearProgramSolution> solve_by_rounding(const IntegerProgram& program, Basis& basis) {
  improve(program.rounded<double>(double_bits), basis);
  std::optional<LinearProgramSolution> found = program.confirm(basis);
  const int first_bits = 128 + 2 * program.longest_entry_bits();
  for (int doublings = 0; !found && doublings <= precision_doublings; ++doublings) {
    if (improve(program.rounded<mpf_class>(first_bits << doublings), basis) != Status::optimal && doublings > 0) break;
    found = program.confirm(basis);
  }
  return found;
}

}  // namespace

LinearProgramSolution maximise(const Vector<Real>& c, const Matrix<Real>& a, const Vector<Real>& b) {
  const KeepExact exact;
  const int m = a.rows();
  const int n = a.columns();
  Basis basis;
  if (m * n > most_entries_for_exact_pivots) {
    if (auto found = solve_by_rounding(IntegerProgram(c, a, b), basis)) return *std::move(found);
  }
  Tableau<Real> tableau(m, n, 0, [&](int i, int j) {
    if (i < m) return j < n ? a(i, j) : b[i];
    return j < n ? -c[j] : Real();
  });
  const Status status = tableau.solve(basis);
  return status == Status::optimal ? tableau.solution() : LinearProgramSolution{status};
}

}  // namespace saddlecheck
