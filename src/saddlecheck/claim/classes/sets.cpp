#include "saddlecheck/claim/classes/sets.hpp"

#include <algorithm>
#include <array>

#include "saddlecheck/number/text.hpp"
#include "saddlecheck/problem/polytope.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {
namespace {

constexpr std::array kind_names{"box", "space", "simplex", "ball", "polytope"};

std::string name_of(SetKind kind) { return kind_names.at(static_cast<std::size_t>(kind)); }

template <template <class> class Set, class S>
const Set<S>* as(const ConvexSet<S>& set) {
  return dynamic_cast<const Set<S>*>(&set);
}

template <class S>
SetKind kind_of(const Domain<S>& set) {
  if (as<Box>(set)) return SetKind::box;
  if (as<Simplex>(set)) return SetKind::simplex;
  if (as<Ball>(set)) return SetKind::ball;
  return as<Polytope>(set) ? SetKind::polytope : SetKind::space;
}

}  // namespace

template <class S>
Box<S> Boxes<S>::read(const Datum& datum) const {
  datum.allow_only({"kind", "lower", "upper"});
  if (datum["kind"].text() != "box") throw InputError("expected a box");
  return {datum["lower"].vector<S>(dimension), datum["upper"].vector<S>(dimension)};
}

template <class S>
Datum Boxes<S>::write(const Box<S>& box) {
  return Datum().set("kind", "box").set("lower", Datum::of(box.lower())).set("upper", Datum::of(box.upper()));
}

template <class S>
std::string Boxes<S>::show(const Box<S>& box) {
  std::vector<std::string> sides(box.dimension());
  for (int i = 0; i < box.dimension(); ++i) sides[i] = to_string(Datum::of(Vector<S>{box.lower()[i], box.upper()[i]}));
  return join(sides, " x ");
}

template <class S>
typename Domains<S>::Object Domains<S>::read(const Datum& datum) const {
  const std::string& kind = datum["kind"].text();
  if (kind == "box") return std::make_shared<Box<S>>(boxes<S>(dimension).read(datum));
  if (kind == "ball") {
    datum.allow_only({"kind", "radius"});
    return std::make_shared<Ball<S>>(dimension, datum["radius"].number<S>());
  }
  if (kind == "polytope") {
    datum.allow_only({"kind", "vertices"});
    std::vector<Vector<S>> vertices;
    for (const Datum& vertex : datum["vertices"].list()) vertices.push_back(vertex.vector<S>(dimension));
    if (vertices.empty()) throw InputError("a polytope needs a vertex");
    return std::make_shared<Polytope<S>>(std::move(vertices));
  }
  datum.allow_only({"kind"});
  if (kind == "space") return std::make_shared<Space<S>>(dimension);
  if (kind == "simplex") return std::make_shared<Simplex<S>>(dimension);
  throw InputError("expected " + describe());
}

template <class S>
Datum Domains<S>::write(const Object& set) {
  if (const Box<S>* box = as<Box>(*set)) return Boxes<S>::write(*box);
  Datum datum;
  datum.set("kind", name_of(kind_of(*set)));
  if (const Ball<S>* ball = as<Ball>(*set)) datum.set("radius", Datum::of(ball->radius()));
  if (const Polytope<S>* polytope = as<Polytope>(*set)) {
    for (const Vector<S>& vertex : polytope->vertices()) datum.append("vertices", Datum::of(vertex));
  }
  return datum;
}

template <class S>
bool Domains<S>::contains(const Object& set) const {
  if (std::ranges::find(kinds, kind_of(*set)) == kinds.end()) return false;
  if (const Box<S>* box = as<Box>(*set)) return Boxes<S>::contains(*box);
  const Ball<S>* ball = as<Ball>(*set);
  return ball == nullptr || ball->radius() > 0;
}

template <class S>
std::string Domains<S>::describe() const {
  std::vector<std::string> names(kinds.size());
  std::ranges::transform(kinds, names.begin(), name_of);
  return "a non-empty " + join(names, " or ");
}

template <class S>
std::string Domains<S>::show(const Object& set) {
  if (const Box<S>* box = as<Box>(*set)) return Boxes<S>::show(*box);
  if (as<Ball>(*set)) return "the ball of radius " + to_string(write(set)["radius"]);
  if (as<Polytope>(*set)) return "the hull of " + to_string(write(set)["vertices"]);
  return set->is_bounded() ? "the simplex" : "R^" + std::to_string(set->dimension());
}

template <class S>
LpBall<S> LpBalls<S>::read(const Datum& datum) const {
  datum.allow_only({"p", "radius"});
  return {dimension, Norm<S>(datum["p"].number<S>()), datum["radius"].number<S>()};
}

template <class S>
Datum LpBalls<S>::write(const LpBall<S>& ball) {
  return Datum().set("p", Datum::of(ball.norm().p())).set("radius", Datum::of(ball.radius()));
}

#define INSTANTIATE(S)        \
  template struct Domains<S>; \
  template struct Boxes<S>;   \
  template struct LpBalls<S>;
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
