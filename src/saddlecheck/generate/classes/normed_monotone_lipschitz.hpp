// Monotone piecewise affine maps, made as steep as the norm allows.
#pragma once

#include "saddlecheck/claim/oracle/classes/normed_monotone_lipschitz.hpp"
#include "saddlecheck/generate/piecewise_affine.hpp"
#include "saddlecheck/generate/rescaling.hpp"

namespace saddlecheck {

template <>
struct ClassSampler<ClassId::normed_monotone_lipschitz> : UsualSampler {
  template <class S>
  static Member<S> draw(const ClassDefinition<ClassId::normed_monotone_lipschitz, S>& of,
                        const MemberRequest<S>& request) {
    return with_lipschitz_bound<S>(piecewise_affine(request, {.mu = 0, .L = of.L}), *request.norm, of.L);
  }
};

}  // namespace saddlecheck
