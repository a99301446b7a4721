// A coefficient of a formal point: a `Real`, or a rational function of the one parameter that a proof leaves open.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "saddlecheck/number/polynomial.hpp"

namespace saddlecheck {

// The values from `low` to `high` of a named parameter. Without `high` they have no end.
struct Span {
  std::string name;
  Real low;
  std::optional<Real> high;

  bool is_single() const { return high && is_equal(low, *high) == Truth::yes; }
};

class Coefficient {
 public:
  Coefficient() = default;
  Coefficient(int value) : value_(value) {}
  Coefficient(Real value) : value_(std::move(value)) {}
  // The polynomials must be exact. The quotient may have poles on the span: see `has_no_pole`.
  Coefficient(const Polynomial& numerator, const Polynomial& denominator, std::shared_ptr<const Span> span);

  bool is_constant() const { return !quotient_; }
  bool is_zero() const { return is_constant() && value_.is_exact_zero(); }
  bool is_exact() const { return value_.is_exact(); }
  // Throws `Undecided` if it varies.
  const Real& constant() const;
  Real at(const Real& parameter) const;
  // A value that it takes, for scaling and for choosing pivots.
  double typical() const;
  Polynomial numerator() const;
  Polynomial denominator() const;

  // Each of these is true only if it is certain on the whole span. The signs are those away from the poles.
  bool has_no_pole() const;
  bool is_never_negative() const;
  bool is_never_zero() const;
  bool is_same(const Coefficient& other) const;

  friend Coefficient operator+(const Coefficient& a, const Coefficient& b);
  friend Coefficient operator*(const Coefficient& a, const Coefficient& b);
  friend Coefficient operator/(const Coefficient& a, const Coefficient& b);
  friend Coefficient operator-(const Coefficient& a, const Coefficient& b) { return a + -b; }
  Coefficient operator-() const;
  Coefficient& operator+=(const Coefficient& other) { return *this = *this + other; }
  Coefficient& operator-=(const Coefficient& other) { return *this = *this - other; }

  // Throws `Undecided` unless the answer is the same on the whole span.
  friend bool operator<(const Coefficient& a, const Coefficient& b);
  friend bool operator>(const Coefficient& a, const Coefficient& b) { return b < a; }

  friend std::string to_string(const Coefficient& c);

 private:
  struct Quotient;
  static const std::shared_ptr<const Span>& span_of(const Coefficient& a, const Coefficient& b);

  Real value_;
  std::shared_ptr<const Quotient> quotient_;
};

inline bool is_exact_zero(const Coefficient& c) { return c.is_zero(); }
inline Coefficient square(const Coefficient& c) { return c * c; }

}  // namespace saddlecheck
