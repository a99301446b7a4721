// The eigenvalues that a method has near a fixed point for one eigenvalue lam of the field's Jacobian.
//
// They are the two roots of z^2 - sum z + product; for a method without memory one of them is 0. The methods are those
// of algorithm/game_dynamics.hpp and algorithm/extrapolation.hpp. Sources: Gidel et al. (2019); Azizian et al. (2020).
#pragma once

#include "properties/support/complex.hpp"
#include "saddlecheck/algorithm/extrapolation.hpp"
#include "saddlecheck/number/polynomial.hpp"

namespace saddlecheck {

template <class S>
struct Multipliers {
  Complex<S> sum;
  Complex<S> product = {};

  static Multipliers simultaneous(const Complex<S>& lam, const S& eta, const S& beta = 0);
  static Multipliers extragradient(const Complex<S>& lam, const S& eta);
  static Multipliers proximal(const Complex<S>& lam, const S& eta);
  static Multipliers optimistic(const Complex<S>& lam, const S& eta);
  static Multipliers extragradient_momentum(const Complex<S>& lam, const Coefficients<S>& coefficients);
  // For lam = i sig in a bilinear game.
  static Multipliers least_action(const S& sig, const Coefficients<S>& coefficients);

  // The larger squared modulus.
  S squared_radius() const;
};

// The real polynomial with these roots, which are those of a real lam.
Polynomial polynomial_of(const Multipliers<Real>& roots);
// The real polynomial with these roots and their conjugates.
Polynomial polynomial_with_conjugates(const Multipliers<Real>& roots);

// (z - 1)^2 (z - beta_x)(z - beta_y) + s^2 z^3: alternating steps on a mode of a bilinear game, with s = eta sig.
Polynomial alternating_polynomial(const Real& s, const PerPlayer<Real>& beta);

// The derivative in beta, at 0, of the larger modulus for simultaneous steps. It needs eta lam != 1.
template <class S>
S momentum_slope(const Complex<S>& lam, const S& eta);

}  // namespace saddlecheck
