// Simple fractions near a number, by continued fractions.
#pragma once

#include <vector>

#include "saddlecheck/number/real.hpp"

namespace saddlecheck {

// The fraction of smallest denominator, and then smallest magnitude, in [low, high]. Both must be exact.
Real simplest_between(const Real& low, const Real& high);

// Ever closer fractions to an exact x, simplest first and at most `count`; x itself is not among them.
std::vector<Real> convergents(const Real& x, int count);

// The order "easier to read" on exact numbers: smaller denominator, then smaller magnitude, then positive.
bool is_simpler(const Real& a, const Real& b);

}  // namespace saddlecheck
