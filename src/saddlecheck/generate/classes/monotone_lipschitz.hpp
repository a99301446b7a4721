// Monotone piecewise affine maps with Jacobians of norm up to L.
#pragma once

#include "saddlecheck/claim/oracle/classes/monotone_lipschitz.hpp"
#include "saddlecheck/generate/piecewise_affine.hpp"

namespace saddlecheck {

template <>
struct ClassSampler<ClassId::monotone_lipschitz> : UsualSampler {
  template <class S>
  static Member<S> draw(const ClassDefinition<ClassId::monotone_lipschitz, S>& of, const MemberRequest<S>& request) {
    return piecewise_affine(request, {.mu = 0, .L = of.L});
  }
};

}  // namespace saddlecheck
