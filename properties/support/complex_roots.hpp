// Discs that each hold a complex root of a polynomial: some root is always within degree * |p(z) / p'(z)| of any z.
#pragma once

#include <vector>

#include "properties/support/complex.hpp"
#include "saddlecheck/number/polynomial.hpp"

namespace saddlecheck {

struct RootDisc {
  Complex<Real> centre;
  Real radius;
};

// One disc for each distinct root of an exact polynomial. The centres are found in `double`, so a disc is tiny unless
// roots cluster; only if the discs are disjoint is every root known to be in one.
std::vector<RootDisc> root_discs(const Polynomial& p);

}  // namespace saddlecheck
