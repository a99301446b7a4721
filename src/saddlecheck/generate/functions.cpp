#include "saddlecheck/generate/functions.hpp"

#include "saddlecheck/claim/oracle/membership.hpp"
#include "saddlecheck/generate/piecewise_affine.hpp"

namespace saddlecheck {

template <class S>
Spline<S> spline(const MemberRequest<S>& request, const Curvatures<S>& curvatures) {
  Choices<S>& choices = request.choices;
  const SamplingScale<S>& scale = request.scale;
  const int count = curvatures.is_quadratic ? 1 : choices.size(1, most_pieces_drawn);
  const S least = exact_above(curvatures.least, inward_bits);
  const S most = curvatures.most ? exact_below(*curvatures.most, inward_bits) : least + 4 * scale.slope / scale.length;
  const S last_least = exact_above(curvatures.last_least, inward_bits);
  const bool has_kinks = !curvatures.most && choices.chance(0.7);
  // With equal sides there is one choice fewer to get right, and the formula is shorter.
  const bool is_even = curvatures.is_quadratic || !choices.chance(0.6);
  Spline<S> f(request.dimension);
  for (int i = 0; i < request.dimension; ++i) {
    for (const int side : {1, -1}) {
      SideState<S> state{0};
      S from = 0;
      for (int k = 0; k < count; ++k) {
        if (side < 0 && is_even) {
          f.pieces.push_back(f.pieces[f.pieces.size() - count]);
          f.pieces[f.pieces.size() - 1].side = side;
          continue;
        }
        const bool is_last = k + 1 == count;
        const S share = choices.real(0, 1);
        const S& lowest = is_last ? last_least : least;
        S curvature = curvatures.most ? most + share * (lowest - most) : lowest + share * (most - lowest);
        const S length = is_last ? S(0) : request.piece_length();
        if (curvatures.is_pl && !state.after(length, curvature).is_pl(last_least)) curvature = last_least;
        if (curvatures.is_pl) state = state.after(length, curvature);
        f.pieces.push_back({i, side, from, curvature, has_kinks ? 2 * scale.slope * choices.real(0, 1) : S(0)});
        from += length;
      }
    }
  }
  if (!curvatures.is_pl) f.tilt = request.tilt();
  f.centre = request.centre();
  f.level = request.level();
  return f;
}

template <class S>
Member<S> any_function(const MemberRequest<S>& request, const Curvatures<S>& curvatures) {
  constexpr int largest_dense_function = 4;
  if (!request.prefers_piecewise_affine || request.dimension == 1 || request.dimension > largest_dense_function)
    return spline(request, curvatures);
  return piecewise_affine(request,
                          {.mu = curvatures.least, .L = curvatures.most, .has_hinges = !curvatures.is_quadratic});
}

// A multiple of the squared distance is the one map whose steps have a closed form over a ball or a simplex.
template <class S>
Member<S> any_mirror_map(const MemberRequest<S>& request, const S& least) {
  const S unit = least > 0 ? exact_above(least, inward_bits) : request.scale.slope / request.scale.length;
  if (!request.choices.chance(0.6)) return any_function(request, {.least = unit, .most = unit, .is_quadratic = true});
  return any_function(request, {.least = least, .most = unit * request.choices.scale(1, 64)});
}

#define INSTANTIATE(S)                                                      \
  template Member<S> any_mirror_map(const MemberRequest<S>&, const S&);     \
  template Spline<S> spline(const MemberRequest<S>&, const Curvatures<S>&); \
  template Member<S> any_function(const MemberRequest<S>&, const Curvatures<S>&);
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
