// Factors of polynomials in several variables.
//
// Every factor comes from an exact division, so the product is always right. It may not be complete: only contents,
// repeated factors, quadratics and rational roots are found, which are the factors that bounds in papers have.
#pragma once

#include "saddlecheck/number/multivariate.hpp"

namespace saddlecheck {

// base^power, where the base is primitive and not constant.
struct Factor {
  Multivariate base;
  int power;
  friend bool operator==(const Factor&, const Factor&) = default;
};

struct Factorisation {
  Real unit;
  std::vector<Factor> factors = {};
};

// The likely factors, which must be primitive, are tried first.
Factorisation factorise(const Multivariate& p, std::span<const Multivariate> likely = {});

// A primitive common divisor, and the greatest one unless the polynomials are very large.
Multivariate common_divisor(const Multivariate& a, const Multivariate& b);

// Multiplies base^power into the list.
void include(std::vector<Factor>& factors, const Multivariate& base, int power);
Multivariate product_of(std::span<const Factor> factors);

}  // namespace saddlecheck
