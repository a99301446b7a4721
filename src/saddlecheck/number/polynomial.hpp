// Polynomials in one variable over `Real`.
//
// Exact coefficients stay exact at any size. Interval coefficients give enclosures; only an exact zero is dropped from
// the top, so the degree is then an upper bound, and dividing by a leading coefficient that may be 0 is `Undecided`.
#pragma once

#include <initializer_list>

#include "saddlecheck/number/vector.hpp"

namespace saddlecheck {

class Polynomial {
 public:
  Polynomial() = default;
  // The constant term comes first: {1, 0, -2} is 1 - 2 x^2.
  explicit Polynomial(const Vector<Real>& coefficients);
  Polynomial(std::initializer_list<Real> coefficients) : Polynomial(Vector<Real>(coefficients)) {}
  static Polynomial monomial(int power, const Real& coefficient = 1);

  // -1 for the zero polynomial.
  int degree() const { return coefficients_.size() - 1; }
  bool is_zero() const { return coefficients_.empty(); }
  bool is_exact() const;
  const Vector<Real>& coefficients() const { return coefficients_; }
  // The coefficient of x^power, which is 0 outside 0..degree.
  Real operator[](int power) const { return power >= 0 && power <= degree() ? coefficients_[power] : Real(); }
  Real leading() const { return (*this)[degree()]; }

  Real operator()(const Real& x) const;
  // p(inner(x))
  Polynomial of(const Polynomial& inner) const;
  Polynomial derivative() const;
  // Scaled to a leading coefficient of 1; zero stays zero.
  Polynomial monic() const;

  friend Polynomial operator+(const Polynomial& a, const Polynomial& b);
  friend Polynomial operator-(const Polynomial& a, const Polynomial& b) { return a + -b; }
  friend Polynomial operator*(const Polynomial& a, const Polynomial& b);
  friend Polynomial operator*(const Real& factor, const Polynomial& p);
  Polynomial operator-() const { return Polynomial(-coefficients_); }
  friend bool operator==(const Polynomial& a, const Polynomial& b) { return a.coefficients_ == b.coefficients_; }

 private:
  Vector<Real> coefficients_;
};

Polynomial pow(const Polynomial& base, int exponent);

struct PolynomialDivision {
  Polynomial quotient;
  Polynomial remainder;
};
// Throws `Undefined` for a zero divisor.
PolynomialDivision divide(const Polynomial& dividend, const Polynomial& divisor);

// Of exact polynomials. Monic, or zero if both are zero.
Polynomial gcd(const Polynomial& a, const Polynomial& b);

// The monic polynomial with the same roots, each of them simple.
Polynomial square_free_part(const Polynomial& p);

// The polynomial of least degree with these values at these distinct nodes.
Polynomial interpolate(const Vector<Real>& nodes, Vector<Real> values);

}  // namespace saddlecheck
