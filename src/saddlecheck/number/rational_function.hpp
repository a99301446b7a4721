// Quotients of polynomials in several variables. The denominator is kept in factors, so sums stay small.
#pragma once

#include "saddlecheck/number/factoring.hpp"

namespace saddlecheck {

class RationalFunction {
 public:
  RationalFunction() = default;
  RationalFunction(int constant) : numerator_(constant) {}
  RationalFunction(const Real& constant) : numerator_(constant) {}
  RationalFunction(Multivariate polynomial) : numerator_(std::move(polynomial)) {}
  static RationalFunction variable(int index) { return Multivariate::variable(index); }

  const Multivariate& numerator() const { return numerator_; }
  // No factor of it divides the numerator.
  const std::vector<Factor>& denominator() const { return denominator_; }
  bool is_zero() const { return numerator_.is_zero(); }
  bool is_constant() const { return numerator_.is_constant() && denominator_.empty(); }
  bool uses(int variable) const;
  std::vector<int> variables() const;

  // Its value in any field.
  template <class T>
  T at(const std::function<T(int variable)>& value_of) const {
    T value = numerator_.at(value_of);
    for (const auto& [base, power] : denominator_) {
      const T inverse = T(1) / base.at(value_of);
      for (int k = 0; k < power; ++k) value = value * inverse;
    }
    return value;
  }

  friend RationalFunction operator+(const RationalFunction& a, const RationalFunction& b);
  friend RationalFunction operator-(const RationalFunction& a, const RationalFunction& b) { return a + -b; }
  friend RationalFunction operator*(const RationalFunction& a, const RationalFunction& b);
  // Throws `Undefined` if b is 0 everywhere.
  friend RationalFunction operator/(const RationalFunction& a, const RationalFunction& b);
  RationalFunction operator-() const;
  RationalFunction& operator+=(const RationalFunction& other) { return *this = *this + other; }
  friend bool operator==(const RationalFunction& a, const RationalFunction& b);

 private:
  RationalFunction(Multivariate numerator, std::vector<Factor> denominator);

  Multivariate numerator_;
  std::vector<Factor> denominator_;
};

RationalFunction raised(const RationalFunction& base, int exponent);

// Replaces every variable at once.
using Substitution = std::function<RationalFunction(int variable)>;
inline RationalFunction substitute(const RationalFunction& f, const Substitution& values) { return f.at(values); }

// As a product of factors, in the claim language: "eta * (2 - L * eta) / (2 * L)". A sum alone is in brackets.
// A likely factor is written with the sign that it has in the list.
std::string to_string(const RationalFunction& f, const VariableNames& names, std::span<const Multivariate> likely = {});

}  // namespace saddlecheck
