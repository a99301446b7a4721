// Taylor series of formulas along a curve, with coefficients in normal form, so that a zero is known to be one.
#pragma once

#include "saddlecheck/tools/formula/expansion.hpp"

namespace saddlecheck {

// The coefficients of 1, t, t^2, ...
using TaylorSeries = std::vector<Expansion>;

// The formulas up to t^order, with curve[i] for variable i. They must be smooth at t = 0.
std::vector<TaylorSeries> taylor_series(Algebra& algebra, const std::vector<Formula>& formulas,
                                        const std::vector<TaylorSeries>& curve, int order);

}  // namespace saddlecheck
