// Games in which each player has the same finite number of actions and maximises, and zero-sum stochastic games.
#pragma once

#include <vector>

#include "saddlecheck/number/matrix.hpp"

namespace saddlecheck {

// Profiles are numbered in base `actions`, with player 0's action as the leading digit.
template <class S>
struct FiniteGame {
  int actions;
  Matrix<S> utilities;  // by player and profile

  // Player 0 picks a row of the square M and gets its entry; player 1 pays it.
  static FiniteGame zero_sum(const Matrix<S>& m) {
    return {m.rows(), {2, m.entries().size(), concatenate(m.entries(), -m.entries())}};
  }

  int players() const { return utilities.rows(); }
  // The profile in which this player has switched to this action.
  int switched(int profile, int player, int action) const {
    int place = 1;
    for (int later = player + 1; later < players(); ++later) place *= actions;
    return profile + (action - profile / place % actions) * place;
  }
};

// The distribution of profiles when the players mix independently.
template <class S>
Vector<S> product_distribution(const std::vector<Vector<S>>& strategies) {
  Vector<S> joint{1};
  for (const Vector<S>& p : strategies) {
    joint = Vector<S>::from(joint.size() * p.size(), [&](int k) { return joint[k / p.size()] * p[k % p.size()]; });
  }
  return joint;
}

// In each state the row player, who maximises, gets a reward, and the two actions decide the law of the next state.
// Rewards are discounted by a factor in (0, 1) (Shapley, 1953).
struct StochasticGame {
  struct State {
    Matrix<Real> rewards;
    Matrix<Real> transitions;  // a probability vector in row a * columns + b for the actions (a, b)
  };

  std::vector<State> states;
  Real discount;
};

}  // namespace saddlecheck
