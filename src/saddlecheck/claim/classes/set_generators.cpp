// Kept apart from the definitions of these classes, so that the verifier does not link them.
#include "saddlecheck/claim/classes/sets.hpp"
#include "saddlecheck/problem/polytope.hpp"

namespace saddlecheck {
namespace {

constexpr int most_vertices_drawn = 6;

template <class S>
const LpBall<S>* as_any_ball(const ConvexSet<S>& set) {
  const auto* ball = dynamic_cast<const Ball<S>*>(&set);
  return ball != nullptr ? &ball->as_lp_ball() : dynamic_cast<const LpBall<S>*>(&set);
}

template <class S>
Vector<S> probabilities(Choices<S>& choices, int count, bool positive) {
  const Vector<S> weights = positive ? choices.scales(count, 0x1p-6, 1) : choices.reals(count, 0, 1);
  const S total = sum(weights);
  return total > 0 ? weights / total : Vector<S>::unit(count, 0);
}

// An exact point of the set near x. Scaling stands in for projection onto a ball, which is irrational.
template <class S>
Vector<S> pull_inside(const ConvexSet<S>& set, const Vector<S>& x) {
  const Vector<S> exact = x.map([](const S& entry) { return exact_below(entry, 64); });
  if (const LpBall<S>* ball = as_any_ball(set)) return exact / max(exact_above(ball->gauge(exact)), 1);
  return dynamic_cast<const Domain<S>&>(set).project(exact);
}

template <class S>
Vector<S> any_point(Choices<S>& choices, const ConvexSet<S>& set, bool positive) {
  const int d = set.dimension();
  if (const auto* box = dynamic_cast<const Box<S>*>(&set)) {
    const Vector<S> shares = choices.reals(d, 0, 1);
    return Vector<S>::from(d, [&](int i) { return box->lower()[i] + shares[i] * (box->upper()[i] - box->lower()[i]); });
  }
  if (dynamic_cast<const Simplex<S>*>(&set) != nullptr) return probabilities(choices, d, positive);
  if (const auto* polytope = dynamic_cast<const Polytope<S>*>(&set)) {
    return polytope->combine(probabilities(choices, static_cast<int>(polytope->vertices().size()), false));
  }
  if (const LpBall<S>* ball = as_any_ball(set)) return pull_inside(set, ball->radius() * choices.reals(d, -1, 1));
  return choices.reals(d, -4, 4);
}

}  // namespace

template <class S>
Box<S> Boxes<S>::generate(Choices<S>& choices) const {
  const S scale = choices.scale(0x1p-3, 0x1p4);
  const Vector<S> inside = choices.reals(dimension, -2, 2);
  const Vector<S> below = choices.reals(dimension, 0, 2);
  const Vector<S> above = choices.reals(dimension, 0, 2);
  return {inside - scale * below, inside + scale * above};
}

template <class S>
typename Domains<S>::Object Domains<S>::generate(Choices<S>& choices) const {
  const SetKind kind = kinds[choices.option(static_cast<int>(kinds.size()))];
  if (kind == SetKind::box) return std::make_shared<Box<S>>(boxes<S>(dimension).generate(choices));
  if (kind == SetKind::space) return std::make_shared<Space<S>>(dimension);
  if (kind == SetKind::simplex) return std::make_shared<Simplex<S>>(dimension);
  const S scale = choices.scale(0x1p-3, 0x1p4);
  if (kind == SetKind::ball) return std::make_shared<Ball<S>>(dimension, scale);
  std::vector<Vector<S>> vertices(choices.size(1, most_vertices_drawn));
  for (Vector<S>& vertex : vertices) vertex = scale * choices.reals(dimension, -2, 2);
  return std::make_shared<Polytope<S>>(std::move(vertices));
}

template <class S>
LpBall<S> LpBalls<S>::generate(Choices<S>& choices) const {
  const S p = 2 - ratio<S>(choices.size(0, 7), 8);
  return {dimension, Norm<S>(p), choices.scale(0x1p-3, 0x1p3)};
}

template <class S>
Vector<S> Points<S>::generate(Choices<S>& choices) const {
  if (favourite && !choices.chance(0.5)) return is_rigorous<S> ? pull_inside(*set, *favourite) : *favourite;
  return any_point(choices, *set, positive_entries);
}

#define INSTANTIATE(S)                                                 \
  template Domains<S>::Object Domains<S>::generate(Choices<S>&) const; \
  template Box<S> Boxes<S>::generate(Choices<S>&) const;               \
  template LpBall<S> LpBalls<S>::generate(Choices<S>&) const;          \
  template struct Points<S>;
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
