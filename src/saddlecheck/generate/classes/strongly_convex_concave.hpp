// Strongly convex-concave games with piecewise affine gradients.
#pragma once

#include "saddlecheck/claim/oracle/classes/strongly_convex_concave.hpp"
#include "saddlecheck/generate/piecewise_affine.hpp"

namespace saddlecheck {

template <>
struct ClassSampler<ClassId::strongly_convex_concave> : UsualSampler {
  template <class S>
  static Member<S> draw(const ClassDefinition<ClassId::strongly_convex_concave, S>& of,
                        const MemberRequest<S>& request) {
    return piecewise_affine(request, {.mu = of.mu, .mu_y = of.mu, .L = of.L});
  }
};

}  // namespace saddlecheck
