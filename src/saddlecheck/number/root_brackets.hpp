// Brackets around the positive roots of an integer polynomial, by Descartes' rule of signs after Moebius maps
// (Vincent 1836). This header is slow to compile: include it in source files only.
#pragma once

#include <utility>
#include <vector>

#include "saddlecheck/number/rational.hpp"

namespace saddlecheck {

using Bracket = std::pair<Real, Real>;

// In increasing order. The coefficients start with the constant, and have no repeated root. Needs a `KeepExact`.
std::vector<Bracket> positive_brackets(const std::vector<Integer>& square_free);

}  // namespace saddlecheck
