#include "saddlecheck/generate/sets.hpp"

#include "saddlecheck/problem/polytope.hpp"

namespace saddlecheck {

template <class S>
SharedSet<S> box_or_polytope(const MemberRequest<S>& request, const S& diameter) {
  Choices<S>& choices = request.choices;
  const int d = request.dimension;
  const Vector<S> corner = request.centre();
  if (d == 1 || !choices.chance(0.25)) {
    const Vector<S> sides = Vector<S>(d, 1) - choices.reals(d, 0, 1);
    const Vector<S> diagonal = diameter / max(exact_above(norm(sides), inward_bits), 1) * sides;
    const Vector<S> lower = corner - choices.real(0, 1) * diagonal;
    return std::make_shared<Box<S>>(lower, lower + diagonal);
  }
  std::vector<Vector<S>> vertices(choices.size(2, d + 3));
  for (Vector<S>& vertex : vertices) vertex = choices.reals(d, -1, 1);
  const S width = exact_above(sqrt(Polytope<S>(vertices).squared_diameter(Norm<S>::euclidean())), inward_bits);
  for (Vector<S>& vertex : vertices) vertex = corner + diameter / max(width, 1) * vertex;
  return std::make_shared<Polytope<S>>(std::move(vertices));
}

#define INSTANTIATE(S) template SharedSet<S> box_or_polytope(const MemberRequest<S>&, const S&);
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
