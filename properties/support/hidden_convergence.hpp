// A test, from the starting point alone, that alternating descent-ascent converges in a hidden game.
//
// While both players stay in their balls, the game has the two-sided PL condition for the latent potential, which
// bounds the lengths of their paths. If those bounds are within the radii, neither can ever leave. The outline is that
// of Patel and Vlatakis-Gkaragkounis (2025); the constants are ours.
#pragma once

#include "properties/support/conditioning.hpp"
#include "properties/support/two_sided_pl.hpp"

namespace saddlecheck {

template <class S>
struct HiddenConvergence {
  // The latent game is strongly convex-concave, `outputs` are (F, G) at the start, and both balls have least > 0.
  HiddenConvergence(const TwoSidedPlGame<S>& latent, const Vector<S>& outputs, PerPlayer<ConditionedBall<S>> around);

  PerPlayer<ConditionedBall<S>> balls;
  TwoSidedConstants<S> constants;  // of the hidden game, in the balls
  PerPlayer<S> path_lengths;

  // The larger of path length / radius.
  S load() const;
  bool is_certified() const { return load() <= 1; }
};

// The least load among balls that lose 50%, 25%, 10% or 3% of srow(J), which must be positive.
HiddenConvergence<double> best_hidden_convergence(const TwoSidedPlGame<double>& latent, const Vector<double>& outputs,
                                                  const PerPlayer<Conditioning<double>>& start);

}  // namespace saddlecheck
