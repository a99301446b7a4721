// Repeated retraining: fit the best decision to the data that the last one brought about (Perdomo et al. 2020).
#pragma once

#include "properties/support/performative.hpp"

namespace saddlecheck {

// G(th), the minimiser over the set of the loss under th.
template <class S>
Vector<S> retrain(const LocationModel<S>& model, const Domain<S>& set, const Vector<S>& deployed);

// The rule of the highest utility, and d/2 on a tie.
template <class S>
S best_rule(const TwoGroups<S>& model, const Vector<S>& p);

// The qualification rates once the groups have answered the best rule for p.
template <class S>
Vector<S> retrain(const TwoGroups<S>& model, const Vector<S>& p);

}  // namespace saddlecheck
