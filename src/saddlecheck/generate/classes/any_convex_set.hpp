// Boxes and polytopes of any size. A run asks finitely many questions, and whatever an unbounded set answers to them,
// the hull of those answers does too.
#pragma once

#include "saddlecheck/claim/oracle/classes/any_convex_set.hpp"
#include "saddlecheck/generate/sets.hpp"

namespace saddlecheck {

template <>
struct ClassSampler<ClassId::any_convex_set> : UsualSampler {
  template <class S>
  static Member<S> draw(const ClassDefinition<ClassId::any_convex_set, S>& /*of*/, const MemberRequest<S>& request) {
    return box_or_polytope(request, request.scale.length * request.choices.scale(0x1p-4, 0x1p8));
  }
};

}  // namespace saddlecheck
