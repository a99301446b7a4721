// The rank of sparse exact equations, modulo a prime of 62 bits. It is wrong only if the prime divides a minor.
#pragma once

#include "saddlecheck/number/real.hpp"
#include "saddlecheck/sdp/sparse_elimination.hpp"

namespace saddlecheck::sdp {

// Independent equations from which the others follow, in rising order. Nothing if they force the variable `nonzero`
// to be 0, or the allowed work runs out.
std::optional<std::vector<int>> independent_equations(const std::vector<Terms<Real>>& equations, int variables,
                                                      int nonzero, WorkMeter& meter);

}  // namespace saddlecheck::sdp
