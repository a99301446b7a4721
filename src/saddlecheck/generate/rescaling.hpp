// Fits a member of a Euclidean class to the same class in another norm, by multiplying it until it just fits.
#pragma once

#include "saddlecheck/claim/oracle/membership.hpp"
#include "saddlecheck/generate/class_sampler.hpp"

namespace saddlecheck {

// An exact factor that takes `size` to at most `bound`.
template <class S>
S factor_to_fit(const S& size, const S& bound) {
  return size > 0 ? exact_below(bound / size, inward_bits) : S(1);
}

template <class S>
Spline<S> multiplied(Spline<S> f, const S& factor) {
  f.tilt = factor * f.tilt;
  for (auto& piece : f.pieces) {
    piece.curvature *= factor;
    piece.jump *= factor;
  }
  return f;
}

template <class S>
PiecewiseAffine<S> multiplied(PiecewiseAffine<S> f, const S& factor) {
  f.tilt = factor * f.tilt;
  f.matrix = factor * f.matrix;
  for (auto& hinge : f.hinges) hinge.push = factor * hinge.push;
  return f;
}

template <class S>
Member<S> with_lipschitz_bound(const Member<S>& member, const WeightedNorm<S>& norm, const S& L) {
  const auto fitted = [&](const auto& f) -> Member<S> {
    return multiplied(f, factor_to_fit(lipschitz_bound(f, norm), L));
  };
  const auto* spline = std::get_if<Spline<S>>(&member);
  return spline != nullptr ? fitted(*spline) : fitted(std::get<PiecewiseAffine<S>>(member));
}

}  // namespace saddlecheck
