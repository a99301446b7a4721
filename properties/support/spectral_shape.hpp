// What a first-order method can do when the spectrum of a linear field is known to lie in a shape.
//
// Source: Azizian et al. (2020).
#pragma once

#include "saddlecheck/number/matrix.hpp"

namespace saddlecheck {

// The filled ellipse with the boundary c + a cos t + i b sin t, for 0 <= a < c and b >= 0.
template <class S>
struct Ellipse {
  S a;
  S b;
  S c;

  // The one with this W and r, and with d = (a - b)/(a + b). Rational data give a rational ellipse and tuning.
  static Ellipse with_rate(const S& scale, const S& r, const S& d);
  // One that holds lam (1 - lam/smin) for every eigenvalue lam of a bilinear game with these extreme singular values.
  static Ellipse around_bilinear(const S& smin, const S& smax);

  // W = c + sqrt(c^2 + b^2 - a^2)
  S scale() const;
  // The step and the momentum whose worst rate over the ellipse is the least, and that rate.
  S step() const { return 2 / scale(); }
  S momentum() const { return c * step() - 1; }
  S rate() const { return (a + b) / scale(); }
};

// The least |p(J) start|^2 over polynomials of degree at most `evaluations` with p(0) = 1: the error that is left to
// the best span method on v = Je. Over `Real`, inexact data whose Krylov space ends early throw `Undecided`.
template <class S>
S least_span_error(const Matrix<S>& j, const Vector<S>& start, int evaluations);

}  // namespace saddlecheck
