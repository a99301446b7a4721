// Builds convex sets of a given diameter at most.
#pragma once

#include "saddlecheck/generate/class_sampler.hpp"

namespace saddlecheck {

template <class S>
SharedSet<S> box_or_polytope(const MemberRequest<S>& request, const S& diameter);

}  // namespace saddlecheck
