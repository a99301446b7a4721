// Two models in which a deployed decision changes the data that it is judged on.
#pragma once

#include <functional>

#include "saddlecheck/number/matrix.hpp"
#include "saddlecheck/problem/objective.hpp"

namespace saddlecheck {

// The loss is g |th|^2/2 - b <th, z>, and deploying th moves the mean of z to m + R th (Perdomo et al. 2020).
template <class S>
struct LocationModel {
  S convexity;         // g > 0
  S coupling;          // b
  Vector<S> mean;      // m
  Matrix<S> response;  // R

  // The expected loss, as a function of the next decision, on the data that this one brings about.
  Objective<S> loss_under(const Vector<S>& deployed) const {
    Objective<S> loss(-coupling * (mean + response * deployed));
    loss.quadratic = convexity;
    return loss;
  }
  S performative_risk(const Vector<S>& decision) const { return loss_under(decision)(decision); }
};

// Two equal groups with qualification rates p. A rule th in [0, d] errs at the rate th in the first group and d - th in
// the second, and a group that meets the error rate r then qualifies at the rate F(1 - 2r) (after Liu et al. 2020).
template <class S>
struct TwoGroups {
  S distance;                           // d
  S gain;                               // for accepting someone qualified
  S cost;                               // of accepting someone who is not
  std::function<S(const S&)> response;  // F

  Vector<S> error_rates(const S& rule) const { return {rule, distance - rule}; }
  S utility(const S& rule, const Vector<S>& p) const {
    const Vector<S> r = error_rates(rule);
    return sum_over(2, [&](int a) { return gain * (1 - r[a]) * p[a] - cost * r[a] * (1 - p[a]); });
  }
};

}  // namespace saddlecheck
