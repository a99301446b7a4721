// The inequalities that any two answers of a function, operator or set obey (Taylor, Hendrickx and Glineur, 2017).
// They are written once, over any algebra of points, so that tables of numbers and formal points share them.
// `OracleClass::is_interpolable` says when they are also sufficient.
#pragma once

#include "saddlecheck/claim/oracle/oracle_class.hpp"

namespace saddlecheck {

// At the point x: a subgradient, the operator's value, or a normal of the set; and a function's value.
template <class Point, class Number>
struct Answer {
  Point x;
  Point g;
  Number f;
};

// Each of these calls emit(name, slack) for every inequality slack >= 0.

template <class S, class Point, class Number, class Emit>
void single_inequalities(const OracleClass<S>& of, const Answer<Point, Number>& a, Emit emit) {
  if (of.id == ClassId::lipschitz_convex) emit("Lipschitz", square(*of.bound) - sqnorm(a.g));
}

// Call it for both orders of a pair, with `is_first_order` true for one: symmetric inequalities come only then.
template <class S, class Point, class Number, class Emit>
void pair_inequalities(const OracleClass<S>& of, const Answer<Point, Number>& a, const Answer<Point, Number>& b,
                       bool is_first_order, Emit emit) {
  const Point dx = a.x - b.x;
  if (of.kind() == OracleKind::set) {
    emit("normal cone", -dot(b.g, dx));
    if (is_first_order) emit("diameter", square(*of.bound) - sqnorm(dx));
    return;
  }
  const Point dg = a.g - b.g;
  if (of.kind() == OracleKind::function) {
    Number slack = a.f - b.f - dot(b.g, dx);
    if (!is_exact_zero(*of.mu)) slack = slack - *of.mu / 2 * sqnorm(dx);
    if (of.L && *of.mu < *of.L) slack = slack - 1 / (2 * (*of.L - *of.mu)) * sqnorm(dg - *of.mu * dx);
    emit("interpolation", slack);
  } else if (is_first_order) {
    if (of.mu) emit("monotone", dot(dg, dx) - *of.mu * sqnorm(dx));
    if (of.rho) emit("cocoercive", dot(dg, dx) - *of.rho * sqnorm(dg));
    if (of.L) emit("Lipschitz", square(*of.L) * sqnorm(dx) - sqnorm(dg));
  }
}

// For a smooth function that need not be convex, `least` is a global minimum only if no gradient step goes below it.
template <class S, class Point, class Number, class Emit>
void global_minimum_inequalities(const OracleClass<S>& of, const Answer<Point, Number>& a, const Number& least,
                                 Emit emit) {
  emit("global minimum", a.f - least - 1 / (2 * *of.L) * sqnorm(a.g));
}

}  // namespace saddlecheck
