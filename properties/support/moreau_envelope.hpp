// M(x) = min_z g(z) + l (z - x)^2, for g the largest of finitely many waves whose second derivatives are at most l.
// The objective is then l-strongly convex in z, and M is differentiable although g is not.
#pragma once

#include "saddlecheck/algorithm/max_oracle.hpp"

namespace saddlecheck {

template <class S>
struct MoreauEnvelope {
  S minimiser;
  S value;
  S slope;  // M'(x) = 2 l (x - minimiser)
};

// Over `Real` each is enclosed, the more tightly the higher the precision.
template <class S>
MoreauEnvelope<S> moreau_envelope(const std::vector<Wave<S>>& waves, const S& l, const S& x);

}  // namespace saddlecheck
