// Values of a discounted stochastic game (Shapley, 1953). All entries must be exact.
//
//   (TV)(s) = the value of the matrix  r(s, a, b) + c sum_s' P(s' | s, a, b) V(s'),  whose rows maximise.
#pragma once

#include "properties/support/finite_game.hpp"

namespace saddlecheck {

// A mixed row for each state.
using Policy = std::vector<Vector<Real>>;

// TV
Vector<Real> shapley_operator(const StochasticGame& game, const Vector<Real>& values);

// In each state, an optimal strategy of the matrix in (TV)(s).
Policy greedy_policy(const StochasticGame& game, const Vector<Real>& values);

// What the policy earns from each state against the minimiser's best reply, by policy iteration (Howard, 1960).
Vector<Real> guaranteed_values(const StochasticGame& game, const Policy& policy);

}  // namespace saddlecheck
