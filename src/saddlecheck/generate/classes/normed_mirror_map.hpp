// Euclidean mirror maps that curve enough for the norm.
#pragma once

#include "saddlecheck/claim/oracle/classes/normed_mirror_map.hpp"
#include "saddlecheck/generate/functions.hpp"

namespace saddlecheck {

template <>
struct ClassSampler<ClassId::normed_mirror_map> : UsualSampler {
  template <class S>
  static Member<S> draw(const ClassDefinition<ClassId::normed_mirror_map, S>& of, const MemberRequest<S>& request) {
    return any_mirror_map<S>(request, of.b * request.norm->stretch_over_l2(request.dimension));
  }
};

}  // namespace saddlecheck
