// Boxes and polytopes, made as wide as the norm allows.
#pragma once

#include "saddlecheck/claim/oracle/classes/normed_convex_set.hpp"
#include "saddlecheck/generate/rescaling.hpp"
#include "saddlecheck/generate/sets.hpp"
#include "saddlecheck/problem/polytope.hpp"

namespace saddlecheck {

template <>
struct ClassSampler<ClassId::normed_convex_set> : UsualSampler {
  template <class S>
  static Member<S> draw(const ClassDefinition<ClassId::normed_convex_set, S>& of, const MemberRequest<S>& request) {
    const SharedSet<S> set = box_or_polytope(request, exact_below(of.D, inward_bits));
    const S factor = factor_to_fit<S>(sqrt(*squared_diameter(*set, *request.norm)), of.D);
    if (const auto* box = dynamic_cast<const Box<S>*>(set.get()))
      return SharedSet<S>(std::make_shared<Box<S>>(factor * box->lower(), factor * box->upper()));
    std::vector<Vector<S>> vertices = dynamic_cast<const Polytope<S>&>(*set).vertices();
    for (Vector<S>& vertex : vertices) vertex = factor * vertex;
    return SharedSet<S>(std::make_shared<Polytope<S>>(std::move(vertices)));
  }
};

}  // namespace saddlecheck
