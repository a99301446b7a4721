// Smooth convex functions, made as steep as the norm allows.
#pragma once

#include "saddlecheck/claim/oracle/classes/normed_smooth_convex.hpp"
#include "saddlecheck/generate/functions.hpp"
#include "saddlecheck/generate/rescaling.hpp"

namespace saddlecheck {

template <>
struct ClassSampler<ClassId::normed_smooth_convex> : UsualSampler {
  template <class S>
  static Member<S> draw(const ClassDefinition<ClassId::normed_smooth_convex, S>& of, const MemberRequest<S>& request) {
    return with_lipschitz_bound(any_function(request, {.least = S(0), .most = of.L}), *request.norm, of.L);
  }
};

}  // namespace saddlecheck
