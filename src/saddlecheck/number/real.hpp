// `Real`: a real number, held as an exact rational while it can be, else as an interval that contains it.
//
// The contract of every operation: the result contains the true value for every choice of operands within their
// intervals. An operation that might be undefined throws `Undecided`; one that certainly is throws `Undefined`.
#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>

#include "saddlecheck/support/errors.hpp"

namespace saddlecheck {

namespace detail {
struct RealAccess;
}

class Real {
 public:
  Real() = default;
  Real(int value) : numerator_(value) {}
  Real(std::int64_t value);
  // 0.1 is not a tenth: write `Real(1) / 10`, or ask for the double's own value with `from_double`.
  template <std::floating_point F>
  Real(F) = delete;

  static Real from_double(double value);
  static Real pi();

  bool is_exact() const { return denominator_ != interval_tag; }
  bool is_exact_zero() const { return numerator_ == 0 && denominator_ == 1; }
  std::optional<std::int64_t> as_integer() const;
  // Near the value, or the interval's midpoint. For proposals and display only.
  double to_double() const;

  friend Real operator+(const Real& a, const Real& b);
  friend Real operator-(const Real& a, const Real& b);
  friend Real operator*(const Real& a, const Real& b);
  friend Real operator/(const Real& a, const Real& b);
  Real operator-() const;
  Real& operator+=(const Real& other) { return *this = *this + other; }
  Real& operator-=(const Real& other) { return *this = *this - other; }
  Real& operator*=(const Real& other) { return *this = *this * other; }
  Real& operator/=(const Real& other) { return *this = *this / other; }

 private:
  friend struct detail::RealAccess;
  static constexpr std::int64_t large_tag = 0;
  static constexpr std::int64_t interval_tag = -1;

  // A positive denominator means a fraction in lowest terms; otherwise it is a tag, and `shared_` has the value.
  std::int64_t numerator_ = 0;
  std::int64_t denominator_ = 1;
  std::shared_ptr<const void> shared_;
};

enum class Truth { no, yes, unknown };

Truth is_less(const Real& a, const Real& b);
Truth is_less_equal(const Real& a, const Real& b);
Truth is_equal(const Real& a, const Real& b);

// The operators answer only when certain, and otherwise throw `Undecided`.
bool decide(Truth truth);
inline bool operator<(const Real& a, const Real& b) { return decide(is_less(a, b)); }
inline bool operator>(const Real& a, const Real& b) { return b < a; }
inline bool operator<=(const Real& a, const Real& b) { return decide(is_less_equal(a, b)); }
inline bool operator>=(const Real& a, const Real& b) { return b <= a; }
inline bool operator==(const Real& a, const Real& b) { return decide(is_equal(a, b)); }

// These never branch on an undecided comparison, so prefer them to `if` wherever a function is continuous.
Real min(const Real& a, const Real& b);
Real max(const Real& a, const Real& b);
Real abs(const Real& x);
Real square(const Real& x);

Real sqrt(const Real& x);
Real exp(const Real& x);
Real log(const Real& x);
Real sin(const Real& x);
Real cos(const Real& x);
Real tanh(const Real& x);
Real pow(const Real& base, const Real& exponent);
// x ln x, which is 0 at 0.
Real xlogx(const Real& x);
Real floor(const Real& x);
inline Real ceil(const Real& x) { return -floor(-x); }

// The smallest interval that contains both.
Real hull(const Real& a, const Real& b);
// Exact numbers on either side of x: x itself if it is exact, else its endpoint rounded outwards to `bits` bits.
Real exact_below(const Real& x, int bits = 40);
Real exact_above(const Real& x, int bits = 40);
// Upper estimates of log2 of the interval's width and of its largest absolute value; minus infinity for 0.
double log2_width(const Real& x);
double log2_magnitude(const Real& x);

}  // namespace saddlecheck
