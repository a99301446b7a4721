// The most general first-order method for a field v, with a separate step for each coordinate (Ibrahim et al. 2020):
//
//   w_{t+1} = w_0 + a_0 o v(w_0) + ... + a_t o v(w_t),  with o the entrywise product and new a_s in every step.
#pragma once

#include <algorithm>
#include <vector>

#include "saddlecheck/problem/operator.hpp"

namespace saddlecheck {

// The field must outlive it.
template <class S>
class SpanMethod {
 public:
  SpanMethod(const Operator<S>& v, const Vector<S>& start) : v_(&v), start_(start), point_(start) {}

  // Spends one evaluation. `weights(s)` gives a_s, and is called for s = 0..t in order.
  template <class Weights>
  void step(Weights weights) {
    values_.push_back(v_->value(point_));
    point_ = start_;
    for (int s = 0; s < std::ssize(values_); ++s) {
      const Vector<S> a = weights(s);
      for (int i = 0; i < a.size(); ++i) point_[i] += a[i] * values_[s][i];
    }
  }

  const Vector<S>& point() const { return point_; }
  // False if no choice of the last step's weights moves this coordinate from its start.
  bool may_move(int coordinate) const {
    return std::ranges::any_of(values_, [&](const Vector<S>& value) { return !is_exact_zero(value[coordinate]); });
  }

 private:
  const Operator<S>* v_;
  Vector<S> start_;
  Vector<S> point_;
  std::vector<Vector<S>> values_;
};

}  // namespace saddlecheck
