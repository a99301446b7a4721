// The characteristic polynomial of descent-ascent's Jacobian and its Hurwitz determinant, as polynomials in gamma.
#pragma once

#include "saddlecheck/number/polynomial.hpp"
#include "saddlecheck/tools/classify/game_hessian.hpp"

namespace saddlecheck {

class GdaPolynomials {
 public:
  // An exact Hessian is first scaled to coprime integers, which changes no sign and no root in gamma.
  // This and `hurwitz` throw `Undecided` if the problem is too large.
  explicit GdaPolynomials(const GameHessian<Real>& h);

  // det(sI - J) = s^k (c_0 s^N + ... + c_N), where c_N is not the zero polynomial.
  const Vector<Polynomial>& coefficients() const { return coefficients_; }
  int zero_eigenvalues() const { return n_ + m_ + 1 - coefficients_.size(); }
  // c_0 s^N + ... + c_N at one gamma.
  Polynomial at(const Real& gamma) const;

  // det [c_(2j-i)], i, j = 1..N-1, divided by a power of gamma.
  Polynomial hurwitz() const;

 private:
  Polynomial hurwitz_modulo_primes() const;

  int n_;
  int m_;
  Matrix<Real> jacobian_;  // at gamma = 1
  bool is_exact_;
  Vector<Polynomial> coefficients_;
};

}  // namespace saddlecheck
