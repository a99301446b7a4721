// Small random polynomials, and points at which they often vanish.
#pragma once

#include "saddlecheck/generate/random.hpp"
#include "saddlecheck/number/rational_function.hpp"

namespace saddlecheck::test {

inline Multivariate any_polynomial(Random& random, int variables, int degree) {
  Multivariate sum;
  for (int terms = 1 + random.below(3); terms > 0; --terms) {
    Multivariate term = random.below(7) - 3;
    for (int k = random.below(degree + 1); k > 0; --k) term = term * Multivariate::variable(random.below(variables));
    sum += term;
  }
  return sum;
}

inline std::vector<Real> any_point(Random& random, int variables) {
  std::vector<Real> point(variables);
  for (Real& x : point) x = Real(random.below(9) - 4) / (1 + random.below(2));
  return point;
}

inline Real value_at(const RationalFunction& f, const std::vector<Real>& point) {
  return f.at<Real>([&](int k) { return point[k]; });
}

}  // namespace saddlecheck::test
