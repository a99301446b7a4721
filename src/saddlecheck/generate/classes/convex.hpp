// Convex functions, most of them with kinks.
#pragma once

#include "saddlecheck/claim/oracle/classes/convex.hpp"
#include "saddlecheck/generate/functions.hpp"

namespace saddlecheck {

template <>
struct ClassSampler<ClassId::convex> : UsualSampler {
  template <class S>
  static Member<S> draw(const ClassDefinition<ClassId::convex, S>& /*of*/, const MemberRequest<S>& request) {
    return any_function(request, {.least = S(0)});
  }
};

}  // namespace saddlecheck
