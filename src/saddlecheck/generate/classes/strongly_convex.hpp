// Strongly convex functions, most of them with kinks.
#pragma once

#include "saddlecheck/claim/oracle/classes/strongly_convex.hpp"
#include "saddlecheck/generate/functions.hpp"

namespace saddlecheck {

template <>
struct ClassSampler<ClassId::strongly_convex> : UsualSampler {
  template <class S>
  static Member<S> draw(const ClassDefinition<ClassId::strongly_convex, S>& of, const MemberRequest<S>& request) {
    return any_function(request, {.least = of.mu});
  }
};

}  // namespace saddlecheck
