// Comonotone rotations, and monotone maps with hinges.
#pragma once

#include "saddlecheck/claim/oracle/classes/comonotone_lipschitz.hpp"
#include "saddlecheck/generate/piecewise_affine.hpp"

namespace saddlecheck {

template <>
struct ClassSampler<ClassId::comonotone_lipschitz> : UsualSampler {
  template <class S>
  static Member<S> draw(const ClassDefinition<ClassId::comonotone_lipschitz, S>& of, const MemberRequest<S>& request) {
    return piecewise_affine(request, {.L = of.L, .rho = of.rho});
  }
};

}  // namespace saddlecheck
