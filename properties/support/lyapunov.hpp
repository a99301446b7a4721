// The norm in which a stable linear step contracts.
#pragma once

#include "saddlecheck/number/elimination.hpp"

namespace saddlecheck {

// The P with P - M'PM = I, which is positive definite exactly when rho(M) < 1. Throws `Undefined` if two eigenvalues of
// M have the product 1. It solves for the whole lower triangle at once, and so is for small matrices.
template <class S>
Matrix<S> lyapunov_matrix(const Matrix<S>& m) {
  const int n = m.rows();
  const auto place = [](int i, int j) { return std::max(i, j) * (std::max(i, j) + 1) / 2 + std::min(i, j); };
  Matrix<S> equations = Matrix<S>::identity(place(n, 0));
  Vector<S> identity(equations.rows());
  for (int i = 0; i < n; ++i) {
    identity[place(i, i)] = 1;
    for (int j = 0; j <= i; ++j) {
      for (int k = 0; k < n; ++k) {
        for (int l = 0; l < n; ++l) equations(place(i, j), place(k, l)) -= m(k, i) * m(l, j);
      }
    }
  }
  const auto lower = solve(equations, identity);
  if (!lower) throw Undefined("the Lyapunov equation has no unique solution");
  return Matrix<S>::from(n, n, [&](int i, int j) { return (*lower)[place(i, j)]; });
}

}  // namespace saddlecheck
