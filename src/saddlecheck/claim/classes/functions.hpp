// Classes of convex functions that are given by a formula.
#pragma once

#include "saddlecheck/claim/choices.hpp"
#include "saddlecheck/claim/datum.hpp"
#include "saddlecheck/problem/max_affine.hpp"
#include "saddlecheck/problem/separable.hpp"

namespace saddlecheck {

// Two-slope quadratics, Huber and linear functions, coordinate by coordinate.
template <class S>
struct SeparableFunctions {
  using Object = Separable<S>;
  int dimension;
  bool may_have_kinks = false;
  bool may_tilt = true;

  SeparableFunctions with_kinks() const { return {dimension, true, may_tilt}; }
  // Only those whose centre is a minimiser.
  SeparableFunctions with_minimum() const { return {dimension, may_have_kinks, false}; }

  Object generate(Choices<S>& choices) const;
  Object read(const Datum& datum) const;
  static Datum write(const Object& f);
  bool contains(const Object& f) const;
  std::string describe() const;
  static std::string show(const Object& f);
};

template <class S>
SeparableFunctions<S> separable_functions(int dimension) {
  return {dimension};
}

// Smooth convex functions with a known conjugate: separable ones, and positive definite quadratics.
template <class S>
struct SmoothFunctions {
  using Object = std::shared_ptr<const Conjugable<S>>;
  int dimension;

  Object generate(Choices<S>& choices) const;
  Object read(const Datum& datum) const;
  static Datum write(const Object& f);
  bool contains(const Object& f) const;
  static std::string describe() { return "a smooth convex separable function or a positive definite quadratic"; }
  static std::string show(const Object& f);
};

template <class S>
SmoothFunctions<S> smooth_functions(int dimension) {
  return {dimension};
}

template <class S>
struct MaxAffineFunctions {
  using Object = MaxAffine<S>;
  int dimension;

  Object generate(Choices<S>& choices) const;
  Object read(const Datum& datum) const;
  static Datum write(const Object& f);
  static bool contains(const Object& f) { return !f.offsets.empty(); }
  static std::string describe() { return "a maximum of affine functions"; }
  static std::string show(const Object& f);
};

template <class S>
MaxAffineFunctions<S> max_affine_functions(int dimension) {
  return {dimension};
}

}  // namespace saddlecheck
