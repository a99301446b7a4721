// The stable and the optimal decisions of a location model on an interval. Where they fill it, its ends stand for all.
#pragma once

#include "properties/support/performative.hpp"

namespace saddlecheck {

// The decisions that retraining keeps.
template <class S>
Vector<S> stable_points(const LocationModel<S>& model, const Box<S>& interval);

// The minimisers of the performative risk.
template <class S>
Vector<S> optimal_points(const LocationModel<S>& model, const Box<S>& interval);

}  // namespace saddlecheck
