// Projected gradient ascent by all players at once: x_i <- Proj(x_i + eta g_i(x)) (Cai, Daskalakis, Luo, Wei and Zheng,
// 2024, study its average as a local coarse correlated equilibrium).
#pragma once

#include "saddlecheck/problem/continuous_game.hpp"

namespace saddlecheck {

// (Proj(x + eta g) - x) / eta
template <class S>
Vector<S> projected_gradient(const Domain<S>& set, const Vector<S>& x, const Vector<S>& g, const S& eta);

// The profiles x^1 = start, ..., x^rounds.
template <class S>
std::vector<Vector<S>> gradient_play(const ContinuousGame<S>& game, const Vector<S>& start, const S& eta, int rounds);

}  // namespace saddlecheck
