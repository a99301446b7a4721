// Classes of convex sets, and of the points in one.
#pragma once

#include <memory>
#include <optional>

#include "saddlecheck/claim/choices.hpp"
#include "saddlecheck/claim/datum.hpp"
#include "saddlecheck/problem/set.hpp"

namespace saddlecheck {

enum class SetKind { box, space, simplex, ball, polytope };

// The sets of the given kinds in R^d; the first kind is the simplest.
template <class S>
struct Domains {
  using Object = std::shared_ptr<const Domain<S>>;
  int dimension;
  ShortList<SetKind, 5> kinds;

  Object generate(Choices<S>& choices) const;
  Object read(const Datum& datum) const;
  static Datum write(const Object& set);
  bool contains(const Object& set) const;
  std::string describe() const;
  static std::string show(const Object& set);
};

template <class S>
Domains<S> sets(int dimension, std::initializer_list<SetKind> kinds) {
  return {dimension, kinds};
}

template <class S>
Domains<S> convex_sets(int dimension) {
  return {dimension, {SetKind::box, SetKind::space, SetKind::simplex, SetKind::ball, SetKind::polytope}};
}

template <class S>
Domains<S> compact_sets(int dimension) {
  return {dimension, {SetKind::box, SetKind::simplex, SetKind::ball, SetKind::polytope}};
}

// Boxes with lower <= upper; some have no width.
template <class S>
struct Boxes {
  using Object = Box<S>;
  int dimension;

  Object generate(Choices<S>& choices) const;
  Object read(const Datum& datum) const;
  static Datum write(const Object& box);
  static bool contains(const Object& box) { return min(box.upper() - box.lower()) >= 0; }
  static std::string describe() { return "a box with lower <= upper"; }
  static std::string show(const Object& box);
};

template <class S>
Boxes<S> boxes(int dimension) {
  return {dimension};
}

// lp balls with 1 < p <= 2.
template <class S>
struct LpBalls {
  using Object = LpBall<S>;
  int dimension;

  Object generate(Choices<S>& choices) const;
  Object read(const Datum& datum) const;
  static Datum write(const Object& ball);
  static bool contains(const Object& ball) { return ball.norm().p() > 1 && ball.norm().p() <= 2 && ball.radius() > 0; }
  static std::string describe() { return "an lp ball with 1 < p <= 2 and a positive radius"; }
};

template <class S>
LpBalls<S> lp_balls(int dimension) {
  return {dimension};
}

// The points of a set, which must outlive the class. Boundary points and vertices are drawn often.
template <class S>
struct Points {
  using Object = Vector<S>;
  const ConvexSet<S>* set;
  std::optional<Vector<S>> favourite = {};
  bool positive_entries = false;

  // Half the draws are this point, or an exact one next to it: for the comparator at which a bound is tight.
  Points often(Vector<S> point) const { return {set, std::move(point), positive_entries}; }

  Object generate(Choices<S>& choices) const;
  Object read(const Datum& datum) const { return datum.vector<S>(set->dimension()); }
  static Datum write(const Object& x) { return Datum::of(x); }
  bool contains(const Object& x) const { return set->contains(x) && (!positive_entries || min(x) > 0); }
  std::string describe() const { return positive_entries ? "a point inside the simplex" : "a point of its set"; }
};

template <class S>
Points<S> points_in(const ConvexSet<S>& set) {
  return {&set};
}

// Where the entropy is differentiable.
template <class S>
Points<S> interior_points(const Simplex<S>& simplex) {
  return {&simplex, {}, true};
}

}  // namespace saddlecheck
