#include "saddlecheck/number/polynomial.hpp"

#include <algorithm>

#include "saddlecheck/number/modular.hpp"
#include "saddlecheck/number/precision.hpp"

namespace saddlecheck {
namespace {

Polynomial primitive(const Polynomial& p) { return Polynomial(to_reals(coprime_multiples(p.coefficients()))); }

Residues monic_gcd(const PrimeField& field, Residues a, Residues b) {
  while (!b.empty()) {
    const Residue scale = field.inverse(b.back());
    for (Residue& c : b) c = field.multiply(c, scale);
    while (a.size() >= b.size()) {
      const std::size_t shift = a.size() - b.size();
      const Residue factor = a.back();
      for (std::size_t k = 0; k < b.size(); ++k)
        a[shift + k] = field.subtract(a[shift + k], field.multiply(factor, b[k]));
      while (!a.empty() && a.back() == 0) a.pop_back();
    }
    std::swap(a, b);
  }
  return a;
}

// Euclid's algorithm over the rationals swells its numbers, so it runs modulo primes (Brown 1971). No prime gives too
// low a degree, so a candidate that divides both is the answer.
Polynomial whole_gcd(const Polynomial& first, const Polynomial& second) {
  const std::vector<Integer> a = coprime_multiples(first.coefficients());
  const std::vector<Integer> b = coprime_multiples(second.coefficients());
  const Integer leading = gcd(a.back(), b.back());
  Reconstruction candidate(std::max(a.size(), b.size()));
  for (PrimeField field;; field = field.next()) {
    if (field.of(a.back()) == 0 || field.of(b.back()) == 0) continue;
    Residues image = monic_gcd(field, field.of(a), field.of(b));
    if (image.size() == 1) return {1};
    if (image.size() > candidate.values().size()) continue;
    if (image.size() < candidate.values().size()) candidate = Reconstruction(image.size());
    const Residue scale = field.of(leading);
    for (Residue& c : image) c = field.multiply(c, scale);
    if (candidate.add(field, image)) continue;
    Polynomial divisor = primitive(Polynomial(to_reals(candidate.values())));
    const auto divides = [&](const auto& p) { return divide(Polynomial(to_reals(p)), divisor).remainder.is_zero(); };
    if (divides(a) && divides(b)) return divisor;
  }
}

}  // namespace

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

Polynomial gcd(const Polynomial& a, const Polynomial& b) {
  return (a.is_zero() ? b : b.is_zero() ? a : whole_gcd(a, b)).monic();
}

Polynomial square_free_part(const Polynomial& p) {
  if (p.degree() < 1) return p.monic();
  return divide(primitive(p), whole_gcd(p, p.derivative())).quotient.monic();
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
