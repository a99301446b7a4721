// How far play is from an equilibrium, in games whose players all maximise.
//
// x is a first-order local Nash equilibrium if every player's `first_order_gap` is 0. A distribution is an
// eps-coarse correlated equilibrium if no entry of any player's `switching_gains` exceeds eps.
#pragma once

#include <functional>
#include <optional>

#include "properties/support/finite_game.hpp"
#include "saddlecheck/problem/continuous_game.hpp"
#include "saddlecheck/problem/operator.hpp"

namespace saddlecheck {

// The largest <g, y - x> over y in the set.
template <class S>
S first_order_gap(const ConvexSet<S>& set, const Vector<S>& x, const Vector<S>& g);

// Every x with x = Proj(x + V(x)) on [0, 1]^n, from the 3^n ways to put each x_j at 0, at 1 or where V_j = 0.
// Nothing if V is degenerate: a principal submatrix is singular, or a solution has V_j = 0 at a wall.
std::optional<std::vector<Vector<Real>>> unit_box_equilibria(const AffineOperator<Real>& v);

// The mean of u_i(phi(x_i), x_-i) - u_i(x) over the profiles.
template <class S>
S deviation_gain(const ContinuousGame<S>& game, int player, const std::vector<Vector<S>>& profiles,
                 const std::function<Vector<Like<S>>(const Vector<Like<S>>&)>& phi);

// For each action, what the player gains by always playing it while the others follow this distribution of profiles.
template <class S>
Vector<S> switching_gains(const FiniteGame<S>& game, int player, const Vector<S>& distribution);

// For maximising rows: E min_x (p_k' M)_x, where p_k is the mean of k independent draws from p. It sums over every
// multiset of k rows in the support.
Real sampled_strategy_guarantee(const Matrix<Real>& m, const Vector<Real>& p, int k);

}  // namespace saddlecheck
