// Differentiable strongly convex functions. The entropy is chosen for a case as a whole, together with its sets.
#pragma once

#include "saddlecheck/claim/oracle/classes/mirror_map.hpp"
#include "saddlecheck/generate/functions.hpp"

namespace saddlecheck {

template <>
struct ClassSampler<ClassId::mirror_map> : UsualSampler {
  template <class S>
  static Member<S> draw(const ClassDefinition<ClassId::mirror_map, S>& of, const MemberRequest<S>& request) {
    return any_mirror_map(request, of.b);
  }
};

}  // namespace saddlecheck
