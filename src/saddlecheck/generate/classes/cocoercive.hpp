// Cocoercive piecewise affine maps.
#pragma once

#include "saddlecheck/claim/oracle/classes/cocoercive.hpp"
#include "saddlecheck/generate/piecewise_affine.hpp"

namespace saddlecheck {

template <>
struct ClassSampler<ClassId::cocoercive> : UsualSampler {
  template <class S>
  static Member<S> draw(const ClassDefinition<ClassId::cocoercive, S>& of, const MemberRequest<S>& request) {
    return piecewise_affine(request, {.rho = of.beta});
  }
};

}  // namespace saddlecheck
