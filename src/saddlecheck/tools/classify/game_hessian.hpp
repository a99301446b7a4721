// The second derivatives of f(x, y) at a point: A = f_xx, B = f_yy and C = f_xy. x minimises and y maximises.
#pragma once

#include "saddlecheck/number/elimination.hpp"
#include "saddlecheck/tools/classify/inertia.hpp"
#include "saddlecheck/tools/formula/indices.hpp"

namespace saddlecheck {

template <class S>
struct GameHessian {
  Matrix<S> a;
  Matrix<S> b;
  Matrix<S> c;

  static GameHessian of(const Matrix<S>& whole, const Indices& xs, const Indices& ys) {
    return {submatrix(whole, xs, xs), submatrix(whole, ys, ys), submatrix(whole, xs, ys)};
  }

  int n() const { return a.rows(); }
  int m() const { return b.rows(); }

  // [[A, C], [C', B]]
  Matrix<S> whole() const {
    return Matrix<S>::from(n() + m(), n() + m(), [&](int i, int j) {
      return i < n() ? (j < n() ? a(i, j) : c(i, j - n())) : (j < n() ? c(j, i - n()) : b(i - n(), j - n()));
    });
  }
  // S = A - C B^-1 C', and K = -B^-1 C', by which y follows x. A singular B is `Undefined`.
  Matrix<S> schur() const { return schur_complement(a, b, c); }
  Matrix<S> response() const { return m() == 0 ? c.transposed() : -(inverse(b) * c.transposed()); }
};

}  // namespace saddlecheck
