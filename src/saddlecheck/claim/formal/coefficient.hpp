// A coefficient of a formal point: a `Real`, or a rational function of the parameters that a proof leaves open.
#pragma once

#include <memory>
#include <string>

#include "saddlecheck/number/real.hpp"

namespace saddlecheck {

class RationalFunction;
class Region;
struct Signs;

class Coefficient {
 public:
  Coefficient() = default;
  Coefficient(int value) : value_(value) {}
  Coefficient(Real value) : value_(std::move(value)) {}
  Coefficient(const RationalFunction& function, std::shared_ptr<const Region> region);

  bool is_constant() const { return !varying_; }
  bool is_zero() const { return is_constant() && value_.is_exact_zero(); }
  bool is_exact() const { return value_.is_exact(); }
  // Throws `Undecided` if it varies.
  const Real& constant() const;
  // Throws `Undecided` if it is an interval.
  RationalFunction function() const;
  // With the equations that its region has gained since it was made.
  Coefficient reduced() const;
  // A value of about its size, for scaling and for choosing pivots.
  double typical() const;

  // Each of these is true only if it is certain on the whole region. The signs are those away from the poles.
  bool has_no_pole() const;
  bool is_never_negative() const;
  bool is_never_zero() const;
  bool is_same(const Coefficient& other) const;
  // Throws `Split` if the answer is not plainly the same on the whole region, and `Undecided` for an interval.
  bool has_sign(const Signs& wanted) const;

  friend Coefficient operator+(const Coefficient& a, const Coefficient& b);
  friend Coefficient operator*(const Coefficient& a, const Coefficient& b);
  // Throws `Split` if b may be 0, and `Undefined` if it is. So a run makes no coefficient with a pole.
  friend Coefficient operator/(const Coefficient& a, const Coefficient& b);
  // This has a pole wherever b is 0.
  friend Coefficient quotient_with_poles(const Coefficient& a, const Coefficient& b);
  friend Coefficient operator-(const Coefficient& a, const Coefficient& b) { return a + -b; }
  Coefficient operator-() const;
  Coefficient& operator+=(const Coefficient& other) { return *this = *this + other; }
  Coefficient& operator-=(const Coefficient& other) { return *this = *this - other; }

  // As `has_sign`.
  friend bool operator<(const Coefficient& a, const Coefficient& b);
  friend bool operator>(const Coefficient& a, const Coefficient& b) { return b < a; }

  // A product of factors, in the claim language.
  friend std::string to_string(const Coefficient& c);

 private:
  struct Varying;
  static const std::shared_ptr<const Region>& region_of(const Coefficient& a, const Coefficient& b);

  Real value_;
  std::shared_ptr<const Varying> varying_;
};

inline bool is_exact_zero(const Coefficient& c) { return c.is_zero(); }
inline Coefficient square(const Coefficient& c) { return c * c; }

}  // namespace saddlecheck
