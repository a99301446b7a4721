// Sums of piecewise quadratics of one variable each, convex or not, with any number of pieces.
//
// With u = x - centre, f(x) = level + <tilt, u> + the rise of each side of each coordinate. Going outwards along a
// side, the slope gains `jump` where a piece starts, and then grows at the rate `curvature` until the next one starts.
// At a kink the subgradient chosen is the slope on the side of the centre.
#pragma once

#include <optional>
#include <span>

#include "saddlecheck/problem/function.hpp"
#include "saddlecheck/problem/set.hpp"

namespace saddlecheck {

template <class S>
struct Spline final : Function<S> {
  struct Piece {
    int coordinate;
    int side;  // +1 above the centre, -1 below
    S from;    // distance from the centre
    S curvature;
    S jump;
  };

  explicit Spline(int dimension) : centre(dimension), tilt(dimension) {}

  Vector<S> centre;
  S level = 0;
  Vector<S> tilt;
  // Side after side, each from 0 outwards.
  ShortList<Piece, 12> pieces;

  S value(const Vector<S>& x) const override;
  Vector<S> gradient(const Vector<S>& x) const override;
  bool is_convex() const;
  // The next piece of the same side, or null.
  const Piece* after(const Piece& piece) const {
    const Piece* next = &piece + 1;
    return next != pieces.data() + pieces.size() && next->coordinate == piece.coordinate && next->side == piece.side
               ? next
               : nullptr;
  }
};

template <class S>
struct WeightedSpline {
  S weight;
  const Spline<S>* function;
};

// A global minimiser of sum_k weight_k f_k(x) + (stiffness / 2) |x - anchor|^2, over the box if one is given.
// Nothing if the sum is unbounded below.
template <class S>
std::optional<Vector<S>> minimise(std::span<const WeightedSpline<S>> terms, const S& stiffness, const Vector<S>& anchor,
                                  const Box<S>* box);

}  // namespace saddlecheck
