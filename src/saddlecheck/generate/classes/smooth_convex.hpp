// Convex functions with any curvatures up to L.
#pragma once

#include "saddlecheck/claim/oracle/classes/smooth_convex.hpp"
#include "saddlecheck/generate/functions.hpp"

namespace saddlecheck {

template <>
struct ClassSampler<ClassId::smooth_convex> : UsualSampler {
  template <class S>
  static Member<S> draw(const ClassDefinition<ClassId::smooth_convex, S>& of, const MemberRequest<S>& request) {
    return any_function(request, {.least = S(0), .most = of.L});
  }
};

}  // namespace saddlecheck
