// Sums of convex piecewise quadratics of one variable each. With u = x_i - centre_i, the i-th derivative is
//
//   tilt_i + kink_i + min(right_i u, cap_i)     for u > 0,
//   tilt_i - kink_i - min(left_i |u|, cap_i)    for u < 0,
//
// and the subgradient chosen at u = 0 is tilt_i. The i-th term is tilt_i x_i at u = 0.
// The family holds linear functions, two-slope quadratics, Huber functions and |x|. Values, conjugates and minimisers
// are all rational, so identities about them can be checked exactly.
#pragma once

#include "saddlecheck/problem/function.hpp"
#include "saddlecheck/problem/set.hpp"

namespace saddlecheck {

template <class S>
struct Separable final : Conjugable<S> {
  // The zero function.
  explicit Separable(int d) : centre(d), left(d), right(d), tilt(d), kink(d) {}

  Vector<S> centre;
  Vector<S> left;   // >= 0
  Vector<S> right;  // >= 0
  Vector<S> tilt;
  Vector<S> kink;  // >= 0
  Vector<S> cap;   // > 0, or empty for none

  S value(const Vector<S>& x) const override;
  Vector<S> gradient(const Vector<S>& x) const override;
  std::shared_ptr<const Function<S>> conjugate() const override;
  S smoothness(const Norm<S>& norm) const override;

  // A minimiser over the box, and one over the whole space; that throws `Undefined` if there is none.
  Vector<S> minimiser(const Box<S>& box) const;
  Vector<S> minimiser() const;
};

}  // namespace saddlecheck
