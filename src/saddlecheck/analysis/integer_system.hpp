// Square systems of integer equations, solved exactly by p-adic lifting (Dixon, 1982): factor once modulo a prime p,
// find the solution digit by digit in base p, and recover its fractions by Euclid's algorithm. No number in the inner
// loop is much longer than an entry, whereas elimination works on numbers as long as the answer.
// This header is slow to compile: include it in source files only.
#pragma once

#include <optional>
#include <vector>

#include "saddlecheck/number/rational.hpp"
#include "saddlecheck/number/vector.hpp"

namespace saddlecheck {

using IntegerVector = std::vector<Integer>;

// Fractions over one positive denominator.
struct ScaledVector {
  IntegerVector numerators;
  Integer denominator = 1;
};

// Over the least common denominator. All entries must be exact.
ScaledVector clear_denominators(const Vector<Real>& x);

// Over the entries of `a`; `b` may be longer.
Integer dot(const IntegerVector& a, const IntegerVector& b);

// x with Ax = b. Nothing if the determinant is a multiple of p, a prime near 2^56: in practice, if A is singular.
std::optional<ScaledVector> solve_by_lifting(const std::vector<IntegerVector>& a, const IntegerVector& b);

}  // namespace saddlecheck
