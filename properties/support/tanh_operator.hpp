// v(w) = J e + c tanh(e) with e = w - w* and c >= 0, entry by entry: a non-linear field with a known zero.
//
// The second term is monotone and c-Lipschitz, so v keeps the monotonicity of J and its other constants move by c.
#pragma once

#include "saddlecheck/problem/operator.hpp"

namespace saddlecheck {

template <class S>
struct TanhOperator final : Operator<S> {
  TanhOperator(Matrix<S> j, S c, Vector<S> w_star)
      : matrix(std::move(j)), bend(std::move(c)), zero(std::move(w_star)) {}

  Matrix<S> matrix;
  S bend;
  Vector<S> zero;

  Vector<S> value(const Vector<S>& w) const override;
  Matrix<S> jacobian(const Vector<S>& w) const override;
  // With c > 0 this needs eta >= 0 and J + J' positive semidefinite, and over `Real` it gives an enclosure.
  Vector<S> resolvent(const Vector<S>& w, const S& eta) const override;
};

}  // namespace saddlecheck
