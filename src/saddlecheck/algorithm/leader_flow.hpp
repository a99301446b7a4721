// Follow the regularised leader in continuous time, in the matrix game x'Ay whose rows minimise:
//
//   dU/dt = -Ay,  dV/dt = A'x,  x = argmax <U, x> - h1(x),  y = argmax <V, y> - h2(y)  over the simplices.
//
// With entropy it is the replicator dynamics. Source: Mertikopoulos, Papadimitriou and Piliouras (2018).
#pragma once

#include "saddlecheck/algorithm/game_dynamics.hpp"
#include "saddlecheck/problem/objective.hpp"

namespace saddlecheck {

template <class S>
struct LeaderFlow {
  using Pair = PerPlayer<Vector<S>>;

  Matrix<S> payoffs;
  PerPlayer<Objective<S>> regularisers;

  Pair strategies(const Pair& scores) const;
  // (dU/dt, dV/dt)
  Pair velocity(const Pair& strategies) const;
  // The sum over both players of h*(U) - <U, p> + h(p), for strategies p and q.
  S fenchel_coupling(const Pair& scores, const Pair& target) const;
};

}  // namespace saddlecheck
