// Linear algebra by Gaussian elimination: exact on exact entries, an enclosure on intervals.
//
// Over `Real`, a pivot that may or may not be zero throws `Undecided`. Over `double`, only 0 counts as zero, so rank
// and definiteness are mere proposals.
#pragma once

#include <optional>
#include <vector>

#include "saddlecheck/number/matrix.hpp"

namespace saddlecheck {

// X with AX = B for a square A, or nothing if A is singular.
template <class S>
std::optional<Matrix<S>> solve(const Matrix<S>& a, const Matrix<S>& b);
template <class S>
std::optional<Vector<S>> solve(const Matrix<S>& a, const Vector<S>& b);

// Throws `Undefined` if A is singular.
template <class S>
Matrix<S> inverse(const Matrix<S>& a);

template <class S>
S determinant(const Matrix<S>& a);

// A basis of the solutions of Ax = 0.
template <class S>
std::vector<Vector<S>> null_space(const Matrix<S>& a);

// For a symmetric A, by the factorisation LDL': a zero pivot is allowed only with a zero row.
template <class S>
bool is_positive_semidefinite(Matrix<S> a);

}  // namespace saddlecheck
