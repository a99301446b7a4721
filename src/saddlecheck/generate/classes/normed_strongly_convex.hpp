// Strongly convex functions that curve enough for the norm.
#pragma once

#include "saddlecheck/claim/oracle/classes/normed_strongly_convex.hpp"
#include "saddlecheck/generate/functions.hpp"

namespace saddlecheck {

template <>
struct ClassSampler<ClassId::normed_strongly_convex> : UsualSampler {
  template <class S>
  static Member<S> draw(const ClassDefinition<ClassId::normed_strongly_convex, S>& of,
                        const MemberRequest<S>& request) {
    return any_function(request, {.least = of.mu * request.norm->stretch_over_l2(request.dimension)});
  }
};

}  // namespace saddlecheck
