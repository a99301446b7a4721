#include "saddlecheck/language/linear_algebra.hpp"

#include "saddlecheck/language/program.hpp"
#include "saddlecheck/number/characteristic.hpp"
#include "saddlecheck/number/elimination.hpp"
#include "saddlecheck/number/spectrum.hpp"

namespace saddlecheck {
namespace {

// Of the largest entry. Past it, a run over `double` is passed to `Real`.
constexpr double rounding = 1e-9;

template <class S>
Value<S> value_of(const Matrix<S>& m) {
  Value<S> value(m.entries());
  value.shape = Shape::matrix;
  value.columns = m.columns();
  return value;
}

template <class S>
Matrix<S> square_in(const Value<S>& value, int longest_side = max_decomposed_side) {
  if (value.shape != Shape::matrix || value.rows() != value.columns) fail_expecting("a square matrix", value);
  return matrix_in(value, longest_side);
}

// Entries whose intervals overlap are taken to be the same, and get an interval that holds both.
template <class S>
Matrix<S> symmetric_in(const Value<S>& value) {
  Matrix<S> m = square_in(value);
  const S size = max(abs(m.entries()));
  for (int i = 0; i < m.rows(); ++i) {
    for (int j = 0; j < i; ++j) {
      if constexpr (is_rigorous<S>) {
        if (is_equal(m(i, j), m(j, i)) == Truth::no) throw Undefined(asymmetric_matrix);
        m(i, j) = hull(m(i, j), m(j, i));
      } else if (!(abs(m(i, j) - m(j, i)) <= rounding * size)) {
        throw Undecided("a matrix may not be symmetric");
      }
      m(j, i) = m(i, j);
    }
  }
  return m;
}

template <class S>
Matrix<S> root_of(const Matrix<S>& m) {
  if constexpr (is_rigorous<S>) {
    if (!is_positive_semidefinite(m)) throw Undefined(indefinite_matrix);
  } else if (!(symmetric_eigenvalues(m)[0] >= -rounding * max(abs(m.entries())))) {
    throw Undecided("a matrix may have a negative eigenvalue");
  }
  return symmetric_root(m);
}

// Elimination needs to know which pivots are 0, and the characteristic polynomial does not.
template <class S>
S determinant_of(const Matrix<S>& m) {
  if constexpr (is_rigorous<S>) {
    try {
      return determinant(m);
    } catch (const Undecided&) {
      return characteristic_polynomial(-m)[0];
    }
  }
  return determinant(m);
}

template <class S>
Value<S> solution(const Matrix<S>& m, const Value<S>& right) {
  const bool is_matrix = right.shape == Shape::matrix && right.rows() == m.rows();
  const std::optional<Matrix<S>> x =
      solve(m, is_matrix ? matrix_in(right, max_vector_size) : Matrix<S>(m.rows(), 1, vector_in(right, m.rows())));
  if (!x) throw Undefined(singular_matrix);
  return is_matrix ? value_of(*x) : Value<S>(x->entries());
}

}  // namespace

template <class S>
Matrix<S> matrix_in(const Value<S>& value, int longest_side) {
  if (value.shape != Shape::matrix) fail_expecting("a matrix", value);
  if (std::max(value.rows(), value.columns) > longest_side)
    throw ShapeError("a side of the matrix is past the limit of " + std::to_string(longest_side) +
                     " for this function");
  return {value.rows(), value.columns, value.entries};
}

template <class S>
Value<S> matrix_operation(Op op, const Value<S>& a, const Value<S>& b) {
  switch (MatrixOp(op)) {
    case MatrixOp::eye:
      return value_of(Matrix<S>::identity(size_in(a)));
    case MatrixOp::outer:
      if (std::max(vector_in(a).size(), vector_in(b).size()) > max_vector_size)
        throw ShapeError("a side of this matrix is past the limit of " + std::to_string(max_vector_size));
      return value_of(outer(vector_in(a), vector_in(b)));
    case MatrixOp::trace: {
      const Matrix<S> m = square_in(a, max_vector_size);
      return sum_over(m.rows(), [&](int i) { return m(i, i); });
    }
    case MatrixOp::inverse: {
      const Matrix<S> m = square_in(a);
      return solution(m, value_of(Matrix<S>::identity(m.rows())));
    }
    case MatrixOp::solve_linear:
      return solution(square_in(a), b);
    case MatrixOp::determinant:
      return determinant_of(square_in(a));
    case MatrixOp::log_determinant:
      return log(determinant_of(square_in(a)));
    case MatrixOp::matrix_root:
      return value_of(root_of(symmetric_in(a)));
    case MatrixOp::eigenvalues:
      return symmetric_eigenvalues(symmetric_in(a));
    case MatrixOp::singular_values:
      return singular_values(matrix_in(a));
    case MatrixOp::spectral_radius:
      return spectral_radius(square_in(a, max_side_for_radius));
  }
  fail_family(op);
}

template <class S>
std::int64_t work_of(Op op, const Value<S>& a, const Value<S>& b) {
  if (op == Op::eye) return std::int64_t{size_in(a)} * size_in(a);
  if (op == Op::outer) return std::int64_t{a.count()} * b.count();
  if (op == Op::trace || a.shape != Shape::matrix || a.columns > max_decomposed_side) return a.count();
  const bool iterates = op == Op::matrix_root || op == Op::eigenvalues || op == Op::singular_values;
  return std::int64_t{std::max(a.count(), b.count())} * a.columns *
         (op == Op::spectral_radius ? 64
          : iterates                ? 16
                                    : 2);
}

#define INSTANTIATE(S)                                                      \
  template Matrix<S> matrix_in(const Value<S>&, int);                       \
  template Value<S> matrix_operation(Op, const Value<S>&, const Value<S>&); \
  template std::int64_t work_of(Op, const Value<S>&, const Value<S>&);
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
