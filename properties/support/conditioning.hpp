// How far from a point a map's Jacobian J keeps full row rank (Song, Ramezani-Kebrya, Pethick, Eftekhari and Cevher
// 2021): if J is beta-Lipschitz within distance R, no singular value moves there by more than beta R.
#pragma once

#include "properties/support/network.hpp"

namespace saddlecheck {

// Within distance R of some point, J is (base + growth R)-Lipschitz in the operator norm.
template <class S>
struct JacobianLipschitz {
  S base;
  S growth = 0;

  S within(const S& radius) const { return base + growth * radius; }
};

// The network's data must have columns of length at most 1.
template <class S>
JacobianLipschitz<S> jacobian_lipschitz(const WeightNetwork<S>& network, const Vector<S>& weights);
template <class S>
JacobianLipschitz<S> jacobian_lipschitz(const InputNetwork<S>& network);
template <class S>
JacobianLipschitz<S> jacobian_lipschitz(const Warp<S>& warp);

// Throughout the ball, J is beta-Lipschitz, srow(J) >= least and |J| <= largest.
template <class S>
struct ConditionedBall {
  S radius;
  S beta;
  S least;
  S largest;
};

template <class S>
struct Conditioning {
  Conditioning(const SmoothMap<S>& map, const Vector<S>& centre, JacobianLipschitz<S> bound);

  S least;    // srow(J) at the centre
  S largest;  // |J|
  JacobianLipschitz<S> lipschitz;

  ConditionedBall<S> ball(const S& radius) const;
  // The R at which beta R is this share of srow(J). It needs a positive beta.
  S radius_losing(const S& share) const;
};

}  // namespace saddlecheck
