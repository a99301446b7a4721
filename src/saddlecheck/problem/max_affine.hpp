// f(x) = max_i <a_i, x> + b_i. The subgradient chosen is the slope of the first piece that attains the maximum.
#pragma once

#include "saddlecheck/number/matrix.hpp"
#include "saddlecheck/problem/function.hpp"

namespace saddlecheck {

template <class S>
struct MaxAffine final : Function<S> {
  MaxAffine(Matrix<S> a, Vector<S> b) : slopes(std::move(a)), offsets(std::move(b)) {}

  Matrix<S> slopes;  // one piece a row
  Vector<S> offsets;

  S value(const Vector<S>& x) const override { return max(slopes * x + offsets); }
  Vector<S> gradient(const Vector<S>& x) const override { return slopes.row(argmin(-(slopes * x + offsets))); }
};

}  // namespace saddlecheck
