// A number of about 32 digits, as the unevaluated sum of two doubles (Dekker, 1971). The error of a sum is small
// beside its terms, not always beside the result, which is all that linear algebra needs.
#pragma once

#include <Eigen/Core>
#include <cmath>
#include <compare>
#include <limits>

#include "saddlecheck/sdp/kernels.hpp"

namespace saddlecheck::sdp {

class DoubleDouble {
 public:
  DoubleDouble() = default;
  constexpr DoubleDouble(double value) : high_(value) {}
  explicit operator double() const { return high_; }

  friend DoubleDouble operator+(const DoubleDouble& a, const DoubleDouble& b) {
    const double sum = a.high_ + b.high_;
    const double from_b = sum - a.high_;
    return normalised(sum, (a.high_ - (sum - from_b)) + (b.high_ - from_b) + (a.low_ + b.low_));
  }
  friend DoubleDouble operator*(const DoubleDouble& a, const DoubleDouble& b) {
    const double product = a.high_ * b.high_;
    return normalised(product, std::fma(a.high_, b.high_, -product) + (a.high_ * b.low_ + a.low_ * b.high_));
  }
  friend DoubleDouble operator/(const DoubleDouble& a, const DoubleDouble& b) {
    const double quotient = a.high_ / b.high_;
    return normalised(quotient, (a - b * quotient).high_ / b.high_);
  }
  friend DoubleDouble operator-(const DoubleDouble& a, const DoubleDouble& b) { return a + -b; }
  DoubleDouble operator-() const { return {-high_, -low_}; }
  DoubleDouble& operator+=(const DoubleDouble& other) { return *this = *this + other; }
  DoubleDouble& operator-=(const DoubleDouble& other) { return *this = *this - other; }
  DoubleDouble& operator*=(const DoubleDouble& other) { return *this = *this * other; }
  DoubleDouble& operator/=(const DoubleDouble& other) { return *this = *this / other; }
  // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 that orderings are compared with for a pointer
  friend auto operator<=>(const DoubleDouble&, const DoubleDouble&) = default;

  friend DoubleDouble abs(const DoubleDouble& x) { return x.high_ < 0 ? -x : x; }
  friend DoubleDouble sqrt(const DoubleDouble& x) {
    const double root = std::sqrt(x.high_);
    return root > 0 ? normalised(root, (x - DoubleDouble(root) * root).high_ / (2 * root)) : root;
  }

 private:
  DoubleDouble(double high, double low) : high_(high), low_(low) {}
  static DoubleDouble normalised(double large, double small) {
    const double sum = large + small;
    return {sum, small - (sum - large)};
  }

  double high_ = 0;
  double low_ = 0;
};

// The kernels, with the processor's vector and fused instructions.
DoubleDouble inner(const DoubleDouble* a, const DoubleDouble* b, int size);
void add_multiple(DoubleDouble* sum, const DoubleDouble& factor, const DoubleDouble* a, int size);
void add_sparse_product(DoubleDouble* sum, const SparseEntry<DoubleDouble>* entries, int count, const DoubleDouble* x);
void add_sparse_products(DoubleDouble* sum, std::ptrdiff_t step, const SparseEntry<DoubleDouble>* entries, int count,
                         const Batch<DoubleDouble>& batch);
void add_symmetric_product(DoubleDouble* packed, const DoubleDouble* a, const DoubleDouble* b, int size);

}  // namespace saddlecheck::sdp

template <>
struct std::numeric_limits<saddlecheck::sdp::DoubleDouble> : std::numeric_limits<double> {
  static constexpr int digits = 104;
  static constexpr int digits10 = 31;
  static constexpr saddlecheck::sdp::DoubleDouble epsilon() { return 0x1p-103; }
};

template <>
struct Eigen::NumTraits<saddlecheck::sdp::DoubleDouble> : Eigen::GenericNumTraits<saddlecheck::sdp::DoubleDouble> {
  enum { IsSigned = 1, IsInteger = 0, RequireInitialization = 0, ReadCost = 2, AddCost = 10, MulCost = 10 };
};
