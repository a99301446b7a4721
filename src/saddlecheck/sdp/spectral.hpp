// Eigenvalues of the solver's small matrices. Each is compiled once, in a source file of its scalar.
#pragma once

#include <optional>

#include "saddlecheck/sdp/block_diagonal.hpp"

namespace saddlecheck::sdp {

// Rising eigenvalues of a symmetric matrix, and an eigenvector in each column.
template <class T>
struct Spectrum {
  Column<T> values;
  Dense<T> vectors;
};

template <class T>
Spectrum<T> spectrum_of(const Dense<T>& symmetric);
template <>
Spectrum<double> spectrum_of(const Dense<double>& symmetric);

// The least eigenvalue of any block, or `ceiling` if that is less.
double least_eigenvalue(const BlockDiagonal<double>& symmetric, double ceiling);

// M^(-1/2) = U' U, and Q U M U' Q' = diag(roots), for an upper triangular U and an orthogonal Q.
struct Balance {
  BlockDiagonal<double> upper;
  BlockDiagonal<double> rotation;
  Column<double> roots;  // of the eigenvalues of M
};

// Nothing unless M is definite.
std::optional<Balance> balance_of(const BlockDiagonal<double>& m);

}  // namespace saddlecheck::sdp
