// Piecewise affine maps with Jacobians of norm up to L.
#pragma once

#include "saddlecheck/claim/oracle/classes/lipschitz.hpp"
#include "saddlecheck/generate/piecewise_affine.hpp"

namespace saddlecheck {

template <>
struct ClassSampler<ClassId::lipschitz> : UsualSampler {
  template <class S>
  static Member<S> draw(const ClassDefinition<ClassId::lipschitz, S>& of, const MemberRequest<S>& request) {
    return piecewise_affine(request, {.L = of.L});
  }
};

}  // namespace saddlecheck
