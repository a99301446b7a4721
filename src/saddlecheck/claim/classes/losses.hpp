// Classes of losses and regularisers: objectives that learners can minimise in closed form.
#pragma once

#include "saddlecheck/claim/choices.hpp"
#include "saddlecheck/claim/datum.hpp"
#include "saddlecheck/problem/objective.hpp"

namespace saddlecheck {

enum class Curvature { none, quadratic, entropy };

// constant + <slope, z>, plus a multiple (>= 0) of the given curvature and, if allowed, of |z|_1.
template <class S>
struct Objectives {
  using Object = Objective<S>;
  int dimension;
  Curvature curvature = Curvature::none;
  bool may_have_kinks = false;
  bool must_curve = false;
  bool is_regulariser = false;  // changes only how it is drawn: often with its minimum at the centre

  Objectives with_kinks(bool allowed = true) const { return {dimension, curvature, allowed, must_curve}; }
  Objectives strongly_convex(bool required = true) const { return {dimension, curvature, may_have_kinks, required}; }

  Object generate(Choices<S>& choices) const;
  Object read(const Datum& datum) const;
  static Datum write(const Object& h);
  bool contains(const Object& h) const;
  std::string describe() const;
  static std::string show(const Object& h);
};

template <class S>
Objectives<S> linear_losses(int dimension) {
  return {dimension};
}

template <class S>
Objectives<S> convex_losses(int dimension, Curvature curvature = Curvature::quadratic) {
  return {dimension, curvature};
}

template <class S>
Objectives<S> regularisers(int dimension, Curvature curvature = Curvature::quadratic) {
  return {dimension, curvature, false, true, true};
}

}  // namespace saddlecheck
