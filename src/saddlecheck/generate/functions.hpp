// Builds functions whose curvature lies in a range.
#pragma once

#include "saddlecheck/generate/class_sampler.hpp"

namespace saddlecheck {

inline constexpr int most_pieces_drawn = 3;

template <class S>
struct Curvatures {
  S least;
  // Without it a spline may have kinks.
  std::optional<S> most = {};
  // For the endless last piece of each side of a spline.
  S last_least = least;
  bool is_quadratic = false;
  // The spline has no tilt, and meets the PL inequality with the constant `last_least`.
  bool is_pl = false;
};

template <class S>
Spline<S> spline(const MemberRequest<S>& request, const Curvatures<S>& curvatures);

// A spline, or a piecewise affine gradient if the request prefers one.
template <class S>
Member<S> any_function(const MemberRequest<S>& request, const Curvatures<S>& curvatures);

// A differentiable function whose curvature is at least `least`.
template <class S>
Member<S> any_mirror_map(const MemberRequest<S>& request, const S& least);

}  // namespace saddlecheck
