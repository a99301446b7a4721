// Convex-concave games with piecewise affine gradients.
#pragma once

#include "saddlecheck/claim/oracle/classes/convex_concave.hpp"
#include "saddlecheck/generate/piecewise_affine.hpp"

namespace saddlecheck {

template <>
struct ClassSampler<ClassId::convex_concave> : UsualSampler {
  template <class S>
  static Member<S> draw(const ClassDefinition<ClassId::convex_concave, S>& of, const MemberRequest<S>& request) {
    return piecewise_affine(request, {.mu = 0, .mu_y = 0, .L = of.L});
  }
};

}  // namespace saddlecheck
