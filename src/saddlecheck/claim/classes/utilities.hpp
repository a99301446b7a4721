// Classes of non-concave utilities, and of the gradient fields of quadratic games.
#pragma once

#include "saddlecheck/claim/choices.hpp"
#include "saddlecheck/claim/datum.hpp"
#include "saddlecheck/problem/continuous_game.hpp"
#include "saddlecheck/problem/operator.hpp"

namespace saddlecheck {

// Sums of lines, squares and sines of linear forms on R^d, with weights of either sign.
template <class S>
struct RidgeSums {
  using Object = RidgeSum<S>;
  int dimension;

  Object generate(Choices<S>& choices) const;
  Object read(const Datum& datum) const;
  static Datum write(const Object& u);
  static bool contains(const Object& /*u*/) { return true; }
  static std::string describe() { return "a sum of ridge functions"; }
};

template <class S>
RidgeSums<S> ridge_sums(int dimension) {
  return {dimension};
}

// Every V(x) = Mx + b on R^n. Draws nearly vanish at the centre of [0, 1]^n, which makes several equilibria common.
template <class S>
struct CentredFields {
  using Object = AffineOperator<S>;
  int dimension;

  Object generate(Choices<S>& choices) const;
  Object read(const Datum& datum) const;
  static Datum write(const Object& v) { return Datum().set("M", Datum::of(v.matrix)).set("b", Datum::of(v.offset)); }
  static bool contains(const Object& /*v*/) { return true; }
  static std::string describe() { return "an affine field"; }
};

template <class S>
CentredFields<S> centred_fields(int dimension) {
  return {dimension};
}

}  // namespace saddlecheck
