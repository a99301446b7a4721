// Smooth functions. If the claim needs a minimiser, a spline ends in pieces that do not curve down.
#pragma once

#include "saddlecheck/claim/oracle/classes/smooth.hpp"
#include "saddlecheck/generate/functions.hpp"

namespace saddlecheck {

template <>
struct ClassSampler<ClassId::smooth> : UsualSampler {
  static constexpr bool tables_answer_jointly = false;

  template <class S>
  static Member<S> draw(const ClassDefinition<ClassId::smooth, S>& of, const MemberRequest<S>& request) {
    return any_function(request, {.least = -of.L, .most = of.L, .last_least = request.needs_solution ? S(0) : -of.L});
  }
};

}  // namespace saddlecheck
