// The lp norms for 1 <= p <= 2, and their duals: |g|* is the lq norm, with 1/p + 1/q = 1.
#pragma once

#include "saddlecheck/number/vector.hpp"

namespace saddlecheck {

template <class S>
class Norm {
 public:
  explicit Norm(S p) : p_(std::move(p)), is_l1_(p_ == 1), is_euclidean_(p_ == 2) {}
  static Norm l1() { return Norm(1); }
  static Norm euclidean() { return Norm(2); }

  const S& p() const { return p_; }
  bool is_l1() const { return is_l1_; }
  bool is_euclidean() const { return is_euclidean_; }

  S operator()(const Vector<S>& x) const;
  S dual(const Vector<S>& g) const;
  // Rational for rational vectors when p is 1 or 2, which the square of the norm would not be.
  S squared(const Vector<S>& x) const { return is_euclidean_ ? sqnorm(x) : square((*this)(x)); }
  S dual_squared(const Vector<S>& g) const { return is_euclidean_ ? sqnorm(g) : square(dual(g)); }

 private:
  S p_;
  bool is_l1_;
  bool is_euclidean_;
};

}  // namespace saddlecheck
