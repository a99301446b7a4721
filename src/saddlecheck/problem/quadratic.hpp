// f(x) = x'Qx/2 + <k, x> + c for a symmetric positive semidefinite Q. Its conjugate needs Q to be invertible.
#pragma once

#include <optional>

#include "saddlecheck/number/matrix.hpp"
#include "saddlecheck/problem/function.hpp"

namespace saddlecheck {

template <class S>
struct Quadratic final : Conjugable<S> {
  Quadratic(Matrix<S> q, Vector<S> k, S c = 0) : hessian(std::move(q)), slope(std::move(k)), constant(std::move(c)) {}

  Matrix<S> hessian;
  Vector<S> slope;
  S constant;
  // Q^-1, where that is known already.
  std::optional<Matrix<S>> inverse_hessian;

  S value(const Vector<S>& x) const override { return dot(x, hessian * x) / 2 + dot(slope, x) + constant; }
  Vector<S> gradient(const Vector<S>& x) const override { return hessian * x + slope; }
  Vector<S> argmin_tilted(const Vector<S>& tilt) const override;
  std::shared_ptr<const Function<S>> conjugate() const override;
  // Exact for the l1 norm; otherwise the largest row sum of |Q|, which is rational and at least the top eigenvalue.
  S smoothness(const Norm<S>& norm) const override;
};

}  // namespace saddlecheck
