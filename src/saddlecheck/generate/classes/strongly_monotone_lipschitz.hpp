// Strongly monotone piecewise affine maps with Jacobians of norm up to L.
#pragma once

#include "saddlecheck/claim/oracle/classes/strongly_monotone_lipschitz.hpp"
#include "saddlecheck/generate/piecewise_affine.hpp"

namespace saddlecheck {

template <>
struct ClassSampler<ClassId::strongly_monotone_lipschitz> : UsualSampler {
  template <class S>
  static Member<S> draw(const ClassDefinition<ClassId::strongly_monotone_lipschitz, S>& of,
                        const MemberRequest<S>& request) {
    return piecewise_affine(request, {.mu = of.mu, .L = of.L});
  }
};

}  // namespace saddlecheck
