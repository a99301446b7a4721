// Boxes and polytopes, often of the full diameter.
#pragma once

#include "saddlecheck/claim/oracle/classes/convex_set.hpp"
#include "saddlecheck/generate/sets.hpp"

namespace saddlecheck {

template <>
struct ClassSampler<ClassId::convex_set> : UsualSampler {
  template <class S>
  static Member<S> draw(const ClassDefinition<ClassId::convex_set, S>& of, const MemberRequest<S>& request) {
    return box_or_polytope(request, exact_below(of.D, inward_bits));
  }
};

}  // namespace saddlecheck
