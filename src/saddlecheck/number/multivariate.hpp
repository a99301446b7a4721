// Polynomials in several variables, with exact rational coefficients. Variables are numbered from 0.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "saddlecheck/number/polynomial.hpp"
#include "saddlecheck/number/short_list.hpp"

namespace saddlecheck {

// Past these a product throws `Undecided`.
inline constexpr int max_monomial_degree = 480;
inline constexpr std::size_t max_polynomial_terms = 50'000;

class Monomial {
 public:
  Monomial() = default;
  // The power of each variable; none may be negative.
  explicit Monomial(std::span<const int> powers);
  static Monomial power_of(int variable, int power = 1);

  // One more than the last variable that occurs.
  int size() const { return static_cast<int>(powers_.size()); }
  int operator[](int variable) const { return variable < size() ? powers_[variable] : 0; }
  bool divides(const Monomial& other) const;

  friend Monomial operator*(const Monomial& a, const Monomial& b);
  // `b` must divide `a`.
  friend Monomial operator/(const Monomial& a, const Monomial& b);
  // Lexicographic, the last variable first.
  friend bool operator<(const Monomial& a, const Monomial& b);
  friend bool operator==(const Monomial& a, const Monomial& b) { return std::ranges::equal(a.powers_, b.powers_); }

 private:
  ShortList<std::int16_t, 12> powers_;
};

class Multivariate {
 public:
  struct Term {
    Monomial monomial;
    Real factor;
    friend bool operator==(const Term&, const Term&) = default;
  };

  Multivariate() = default;
  Multivariate(int constant) : Multivariate(Real(constant)) {}
  // Throws `Undecided` unless the factor is exact.
  Multivariate(const Real& factor, Monomial monomial = {});
  // In any order; like terms are added.
  explicit Multivariate(std::vector<Term> terms);
  static Multivariate variable(int index) { return {1, Monomial::power_of(index)}; }
  static Multivariate of(const Polynomial& p, int variable);

  // By rising monomial, with no zero factor.
  const std::vector<Term>& terms() const { return terms_; }
  bool is_zero() const { return terms_.empty(); }
  bool is_constant() const { return last_variable() < 0; }
  Real constant_term() const;
  int last_variable() const { return is_zero() ? -1 : terms_.back().monomial.size() - 1; }
  std::vector<int> variables() const;
  int degree_in(int variable) const;
  // Entry k is the coefficient of variable^k.
  std::vector<Multivariate> coefficients_in(int variable) const;
  // At most one variable may occur.
  Polynomial univariate() const;
  Multivariate derivative(int variable) const;
  // The number by which to divide for coprime integer coefficients, the last of them positive.
  Real content() const;
  Multivariate primitive() const;

  // Its value in any ring, by Horner's rule.
  template <class T>
  T at(const std::function<T(int variable)>& value_of) const {
    if (is_constant()) return T(constant_term());
    const std::vector<Multivariate> coefficients = coefficients_in(last_variable());
    const T x = value_of(last_variable());
    T sum = coefficients.back().at(value_of);
    for (std::size_t k = coefficients.size() - 1; k-- > 0;) sum = sum * x + coefficients[k].at(value_of);
    return sum;
  }

  friend Multivariate operator+(const Multivariate& a, const Multivariate& b);
  friend Multivariate operator-(const Multivariate& a, const Multivariate& b) { return a + -b; }
  friend Multivariate operator*(const Multivariate& a, const Multivariate& b);
  Multivariate operator-() const;
  Multivariate& operator+=(const Multivariate& other) { return *this = *this + other; }
  friend bool operator==(const Multivariate&, const Multivariate&) = default;
  // An order for maps, with no mathematical meaning.
  friend bool operator<(const Multivariate& a, const Multivariate& b);

 private:
  std::vector<Term> terms_;
};

Multivariate raised(const Multivariate& base, int exponent);
// Nothing if the division leaves a remainder.
std::optional<Multivariate> exact_quotient(const Multivariate& dividend, const Multivariate& divisor);

// The name of each variable, as an expression that needs no further brackets.
using VariableNames = std::function<std::string(int variable)>;
// In the claim language, positive terms first: "2 - L * eta".
std::string to_string(const Multivariate& p, const VariableNames& names);

}  // namespace saddlecheck
