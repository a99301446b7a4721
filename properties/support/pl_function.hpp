// Smooth functions whose PL constant is known: f(x) = sum_i w_i curve(t_i), with t = Q'(x - centre) and f* = 0.
//
// f is mu-PL if |grad f|^2 >= 2 mu (f - f*) everywhere (Polyak 1963). The curve is t^2/2, or t^2 + 3 sin^2 t, which is
// not convex (Karimi, Nutini and Schmidt 2016).
#pragma once

#include "saddlecheck/number/matrix.hpp"
#include "saddlecheck/problem/function.hpp"

namespace saddlecheck {

enum class PlCurve { quadratic, sine };

template <class S>
struct PlFunction final : Function<S> {
  // The weights are exact, at least 0 and not all 0. The basis Q is orthogonal.
  PlFunction(PlCurve kind, Vector<S> w, Matrix<S> q, Vector<S> minimiser)
      : curve(kind), weights(std::move(w)), basis(std::move(q)), centre(std::move(minimiser)) {}
  // modulus |x - minimiser|^2 / 2
  static PlFunction round(const S& modulus, const Vector<S>& minimiser);

  PlCurve curve;
  Vector<S> weights;
  Matrix<S> basis;
  Vector<S> centre;

  Vector<S> coordinates(const Vector<S>& x) const { return basis.transposed_times(x - centre); }
  S value(const Vector<S>& x) const override;
  Vector<S> gradient(const Vector<S>& x) const override;
  Matrix<S> hessian(const Vector<S>& x) const;

  // The best constants; for the sine curve, mu is rounded down at the twelfth digit.
  S pl_constant() const;
  S smoothness() const;
  Vector<S> nearest_minimiser(const Vector<S>& x) const;
};

}  // namespace saddlecheck
