// The signs of a symmetric matrix's eigenvalues, exactly: a congruence to diagonal form keeps them (Sylvester 1852).
#pragma once

#include <vector>

#include "saddlecheck/number/matrix.hpp"

namespace saddlecheck {

// A basis in which x'Mx is diagonal, sorted by the sign of v'Mv. For a matrix of intervals, each vector encloses one
// with that property, whichever symmetric matrix is meant.
struct SignedDirections {
  std::vector<Vector<Real>> positive;
  std::vector<Vector<Real>> negative;
  std::vector<Vector<Real>> null;       // Mv = 0
  std::vector<Vector<Real>> undecided;  // what the intervals leave open; none for an exact matrix

  bool is_positive_definite() const { return is_positive_semidefinite() && null.empty(); }
  bool is_negative_definite() const { return is_negative_semidefinite() && null.empty(); }
  bool is_positive_semidefinite() const { return negative.empty() && undecided.empty(); }
  bool is_negative_semidefinite() const { return positive.empty() && undecided.empty(); }
};
SignedDirections signed_directions(Matrix<Real> symmetric);

// How many eigenvalues have each sign.
struct Inertia {
  int positive = 0;
  int negative = 0;
  int zero = 0;
  bool operator==(const Inertia&) const = default;
};
// Throws `Undecided` if intervals leave a sign open.
Inertia inertia(const Matrix<Real>& symmetric);

// A - C B^-1 C', the Schur complement of B in [[A, C], [C', B]]. A singular B is `Undefined`.
template <class S>
Matrix<S> schur_complement(const Matrix<S>& a, const Matrix<S>& b, const Matrix<S>& c);

// The Moore-Penrose inverse of any matrix. Over `double` only an exact zero lowers the rank.
template <class S>
Matrix<S> pseudo_inverse(const Matrix<S>& m);

}  // namespace saddlecheck
