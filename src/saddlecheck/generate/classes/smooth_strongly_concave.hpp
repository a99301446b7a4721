// Games with piecewise affine gradients that curve down in y, and any way in x.
#pragma once

#include "saddlecheck/claim/oracle/classes/smooth_strongly_concave.hpp"
#include "saddlecheck/generate/piecewise_affine.hpp"

namespace saddlecheck {

template <>
struct ClassSampler<ClassId::smooth_strongly_concave> : UsualSampler {
  template <class S>
  static Member<S> draw(const ClassDefinition<ClassId::smooth_strongly_concave, S>& of,
                        const MemberRequest<S>& request) {
    return piecewise_affine(request, {.mu_y = of.mu, .L = of.L});
  }
};

}  // namespace saddlecheck
