#include "properties/support/multipliers.hpp"

namespace saddlecheck {

template <class S>
Multipliers<S> Multipliers<S>::simultaneous(const Complex<S>& lam, const S& eta, const S& beta) {
  return {1 + beta - eta * lam, beta};
}

template <class S>
Multipliers<S> Multipliers<S>::extragradient(const Complex<S>& lam, const S& eta) {
  return {S(1) - eta * lam + square(eta) * lam * lam};
}

template <class S>
Multipliers<S> Multipliers<S>::proximal(const Complex<S>& lam, const S& eta) {
  return {(S(1) + eta * lam).reciprocal()};
}

template <class S>
Multipliers<S> Multipliers<S>::optimistic(const Complex<S>& lam, const S& eta) {
  return {S(1) - 2 * eta * lam, -eta * lam};
}

template <class S>
Multipliers<S> Multipliers<S>::extragradient_momentum(const Complex<S>& lam, const Coefficients<S>& coefficients) {
  return simultaneous(lam * (S(1) - coefficients.eta * lam), coefficients.alpha, coefficients.beta);
}

template <class S>
Multipliers<S> Multipliers<S>::least_action(const S& sig, const Coefficients<S>& coefficients) {
  const auto& [eta, alpha, beta] = coefficients;
  return {{1 + beta, -(eta + alpha) * sig}, {beta, -alpha * sig}};
}

// The roots are (sum +- s)/2 with s^2 the discriminant. Their squared moduli have the mean (|sum|^2 + |s|^2)/4 and
// differ by Re(sum conj(s)), whose square needs no choice of s.
template <class S>
S Multipliers<S>::squared_radius() const {
  if (is_exact_zero(product.re) && is_exact_zero(product.im)) return sum.squared_modulus();
  const S size = sum.squared_modulus();
  const Complex<S> discriminant = sum * sum - S(4) * product;
  const S spread = discriminant.modulus();
  const S squared_difference = (size * spread + (sum * sum * discriminant.conjugate()).re) / 2;
  return (size + spread) / 4 + sqrt(max(squared_difference, S(0))) / 2;
}

Polynomial polynomial_of(const Multipliers<Real>& roots) { return {roots.product.re, -roots.sum.re, 1}; }

Polynomial polynomial_with_conjugates(const Multipliers<Real>& roots) {
  return pow(polynomial_of(roots), 2) + pow(Polynomial{roots.product.im, -roots.sum.im}, 2);
}

Polynomial alternating_polynomial(const Real& s, const PerPlayer<Real>& beta) {
  return Polynomial{1, -2, 1} * Polynomial{-beta.x, 1} * Polynomial{-beta.y, 1} + Polynomial::monomial(3, square(s));
}

template <class S>
S momentum_slope(const Complex<S>& lam, const S& eta) {
  const S size = lam.squared_modulus();
  const Complex<S> plain = S(1) - eta * lam;
  return eta * (2 * eta * size - (1 + square(eta) * size) * lam.re) / (plain.squared_modulus() * plain.modulus());
}

#define INSTANTIATE(S)            \
  template struct Multipliers<S>; \
  template S momentum_slope(const Complex<S>&, const S&);
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
