// Functions with any curvatures from mu to L.
#pragma once

#include "saddlecheck/claim/oracle/classes/smooth_strongly_convex.hpp"
#include "saddlecheck/generate/functions.hpp"

namespace saddlecheck {

template <>
struct ClassSampler<ClassId::smooth_strongly_convex> : UsualSampler {
  template <class S>
  static Member<S> draw(const ClassDefinition<ClassId::smooth_strongly_convex, S>& of,
                        const MemberRequest<S>& request) {
    return any_function(request, {.least = of.mu, .most = of.L});
  }
};

}  // namespace saddlecheck
