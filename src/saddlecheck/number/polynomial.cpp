#include "saddlecheck/number/polynomial.hpp"

#include <algorithm>

#include "saddlecheck/number/precision.hpp"

namespace saddlecheck {

Polynomial::Polynomial(const Vector<Real>& coefficients) {
  int size = coefficients.size();
  while (size > 0 && coefficients[size - 1].is_exact_zero()) --size;
  coefficients_ = coefficients.segment(0, size);
}

Polynomial Polynomial::monomial(int power, const Real& coefficient) {
  return coefficient * Polynomial(Vector<Real>::unit(power + 1, power));
}

bool Polynomial::is_exact() const { return std::ranges::all_of(coefficients_, &Real::is_exact); }

Real Polynomial::operator()(const Real& x) const {
  const KeepExact exact;
  Real value;
  for (int k = degree(); k >= 0; --k) value = value * x + coefficients_[k];
  return value;
}

Polynomial Polynomial::of(const Polynomial& inner) const {
  Polynomial value;
  for (int k = degree(); k >= 0; --k) value = value * inner + Polynomial{coefficients_[k]};
  return value;
}

Polynomial Polynomial::derivative() const {
  const KeepExact exact;
  return Polynomial(Vector<Real>::from(std::max(degree(), 0), [&](int k) { return (k + 1) * coefficients_[k + 1]; }));
}

Polynomial Polynomial::monic() const {
  if (is_zero()) return {};
  const KeepExact exact;
  Vector<Real> scaled = coefficients_ / leading();
  scaled[degree()] = 1;
  return Polynomial(scaled);
}

Polynomial operator+(const Polynomial& a, const Polynomial& b) {
  const KeepExact exact;
  return Polynomial(Vector<Real>::from(std::max(a.degree(), b.degree()) + 1, [&](int k) { return a[k] + b[k]; }));
}

Polynomial operator*(const Polynomial& a, const Polynomial& b) {
  if (a.is_zero() || b.is_zero()) return {};
  const KeepExact exact;
  Vector<Real> product(a.degree() + b.degree() + 1);
  for (int i = 0; i <= a.degree(); ++i) {
    for (int j = 0; j <= b.degree(); ++j) product[i + j] += a.coefficients_[i] * b.coefficients_[j];
  }
  return Polynomial(product);
}

Polynomial operator*(const Real& factor, const Polynomial& p) {
  const KeepExact exact;
  return Polynomial(factor * p.coefficients_);
}

Polynomial pow(const Polynomial& base, int exponent) {
  Polynomial power{1};
  for (int k = 0; k < exponent; ++k) power = power * base;
  return power;
}

PolynomialDivision divide(const Polynomial& dividend, const Polynomial& divisor) {
  if (divisor.is_zero()) throw Undefined("division by the zero polynomial");
  const KeepExact exact;
  Vector<Real> rest = dividend.coefficients();
  Vector<Real> quotient(std::max(dividend.degree() - divisor.degree() + 1, 0));
  for (int k = quotient.size() - 1; k >= 0; --k) {
    // The top term cancels by construction, which a subtraction of intervals would not show.
    quotient[k] = std::exchange(rest[k + divisor.degree()], Real()) / divisor.leading();
    for (int j = 0; j < divisor.degree(); ++j) rest[k + j] -= quotient[k] * divisor[j];
  }
  return {Polynomial(quotient), Polynomial(rest)};
}

Polynomial gcd(Polynomial a, Polynomial b) {
  while (!b.is_zero()) a = std::exchange(b, divide(a, b).remainder.monic());
  return a.monic();
}

Polynomial square_free_part(const Polynomial& p) {
  return p.is_zero() ? p : divide(p, gcd(p, p.derivative())).quotient.monic();
}

Polynomial interpolate(const Vector<Real>& nodes, Vector<Real> values) {
  const KeepExact exact;
  const int count = nodes.size();
  for (int order = 1; order < count; ++order) {
    for (int k = count - 1; k >= order; --k) values[k] = (values[k] - values[k - 1]) / (nodes[k] - nodes[k - order]);
  }
  Polynomial newton_form;
  for (int k = count - 1; k >= 0; --k) newton_form = newton_form * Polynomial{-nodes[k], 1} + Polynomial{values[k]};
  return newton_form;
}

}  // namespace saddlecheck
