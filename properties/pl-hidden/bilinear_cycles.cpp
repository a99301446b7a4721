// Gradient steps in the unconstrained game x'Ay, and the stability of stationary points.
#include "properties/pl-hidden/setups.hpp"
#include "properties/pl-hidden/suite.hpp"
#include "properties/support/linearisation.hpp"
#include "saddlecheck/algorithm/mirror_descent.hpp"
#include "saddlecheck/claim/classes/sets.hpp"
#include "saddlecheck/number/precision.hpp"
#include "saddlecheck/tools/classify/inertia.hpp"

namespace saddlecheck::pl_hidden {
namespace {

// A nonzero matrix of any rank, with its singular values, and a start.
template <class S>
struct Bilinear {
  explicit Bilinear(Case<S>& c)
      : n(c.draw("n", sizes<S>())),
        m(c.draw("m", sizes<S>())),
        s(c.draw("s", weights<S>(c.draw("rank", integers<S>(1, std::min(n, m)))))),
        A(c.draw("A", with_singular_values<S>(n, m, s))),
        f(QuadraticPayoff<S>::bilinear(A.matrix)),
        start(c.draw("start", vectors<S>(n + m))) {}

  // The part of w that is orthogonal to ker A' x ker A, where the saddles are.
  Vector<S> off_saddles(const Vector<S>& w) const {
    const auto in_range = [&](const Matrix<S>& basis, const Vector<S>& v) {
      const Matrix<S> range = basis.block(0, 0, basis.rows(), s.size());
      return range * range.transposed_times(v);
    };
    return concatenate(in_range(A.left, f.x_part(w)), in_range(A.right, f.y_part(w)));
  }

  int n;
  int m;
  Vector<S> s;
  Decomposed<S> A;
  QuadraticPayoff<S> f;
  Vector<S> start;
};

template <class S>
PerPlayer<S> draw_steps(Case<S>& c, const Reals<S>& allowed) {
  return {c.draw("e1", allowed), c.draw("e2", allowed)};
}

template <class S>
void energy(Case<S>& c) {
  const Bilinear<S> game(c);
  const PerPlayer<S> e = draw_steps(c, positive<S>(0x1p-6, 4));
  AlternatingGda<S> method(game.f, game.start, e);
  const auto size = [&] { return sqnorm(method.x()) / e.x + sqnorm(method.y()) / e.y; };
  const S N0 = size();
  const S conserved = N0 - game.f.payoff(method.x(), method.y());
  const S q2 = e.x * e.y * square(max(game.s)) / 4;
  for (int t = c.draw("T", steps<S>(8)); t > 0; --t) {
    method.step();
    c.check_eq("energy", size(), conserved + game.f.payoff(method.x(), method.y()));
    if (q2 >= 1) continue;
    const S swing = (1 + sqrt(q2)) / (1 - sqrt(q2));
    c.check_le("bounded", size(), swing * N0);
    c.check_le("away", N0, swing * size());
  }
}

template <class S>
void regret(Case<S>& c) {
  const Space<S> space(c.draw("n", sizes<S>()));
  const Matrix<S> A = c.draw("A", matrices<S>(space.dimension(), c.draw("m", sizes<S>())));
  const S e1 = c.draw("e1", positive<S>());
  const Vector<S> x0 = c.draw("x0", vectors<S>(A.rows()));
  OnlineGradientDescent<S> learner(space, x0, e1);
  S charged = 0;
  Vector<S> total_loss(A.rows());
  for (int t = c.draw("T", steps<S>(10)); t > 0; --t) {
    const Round<S> round = play_round<S>(learner, 1, Objective<S>(A * c.draw_next("y", vectors<S>(A.columns()))));
    charged += round.loss(round.play + learner.point());
    total_loss += round.loss.slope;
  }
  const Vector<S> x = c.draw("x", points_in(space).often(learner.point()));
  const S reg = charged - 2 * dot(x, total_loss);
  c.check_eq("identity", reg + sqnorm(learner.point() - x) / e1, sqnorm(x0 - x) / e1);
  c.check_le("regret", reg, sqnorm(x0 - x) / e1);
}

template <class S>
void standard_regret(Case<S>& c) {
  const Bilinear<S> game(c);
  const PerPlayer<S> e = draw_steps(c, positive_up_to<S>(1 / max(game.s)));
  const Vector<S> x = c.draw("x", vectors<S>(game.n));
  AlternatingGda<S> method(game.f, game.start, e);
  const S bound = 10 * (sqnorm(method.x() - x) / e.x + sqnorm(method.y()) / e.y);
  S reg = 0;
  for (int t = c.draw("T", steps<S>(128)); t > 0; --t) {
    reg += game.f.payoff(method.x() - x, method.y());
    method.step();
  }
  c.check_le("regret", reg, bound);
}

void alternating_any_step(Case<Real>& c) {
  const KeepExact exact;
  const Bilinear<Real> game(c);
  const Linearisation step(AlternatingGda<Real>(game.f, game.start, draw_steps(c, positive<Real>())));
  c.check("bounded", orbit_growth(step.matrix(), concatenate(game.start, game.start)) <= Growth::bounded);
}

// Away from the saddles' directions, the game is the one whose matrix is diag(s).
CircleCounts optimistic_multipliers(const Vector<Real>& s, const Real& eta) {
  const KeepExact exact;
  const QuadraticPayoff<Real> f = QuadraticPayoff<Real>::bilinear(Matrix<Real>::diagonal(s));
  return Linearisation(OptimisticGradient<Real>(f, Vector<Real>(2 * s.size()), eta)).against_unit_circle();
}

template <class S>
void optimistic_threshold(Case<S>& c) {
  const Vector<S> s = c.draw("s", weights<S>(c.draw("rank", sizes<S>(2))));
  const bool is_near = c.draw("step", one_of<S>({"near the threshold", "any"})) != "any";
  const S eta = is_near ? c.draw("eta", inside<S>(2 / (sqrt(S(3)) * max(s)))) : c.draw("eta", positive<S>());
  if constexpr (is_rigorous<S>) {
    c.check("threshold", optimistic_multipliers(s, eta).is_stable() == (3 * square(eta * max(s)) < 1));
  } else {
    throw Undecided("only exact arithmetic counts multipliers");
  }
}

template <class S>
void last_iterate(Case<S>& c) {
  if (c.draw("part", one_of<S>({"rate", "threshold"})) == "threshold") return optimistic_threshold(c);
  const Bilinear<S> game(c);
  const S eta = c.draw("eta", inside<S>(1 / (2 * max(game.s))));
  const Vector<S> saddle = game.start - game.off_saddles(game.start);
  const S rho = sqrt((1 + sqrt(1 - 4 * square(eta * min(game.s)))) / 2);
  S bound = sqrt(sqnorm(game.start - saddle) / (1 - 4 * square(eta * max(game.s))));
  OptimisticGradient<S> method(game.f, game.start, eta);
  for (int t = c.draw("T", steps<S>(24)); t > 0; --t) {
    method.step();
    c.check_le("distance", norm(method.point() - saddle), bound *= rho);
  }
}

void optimistic_any_step(Case<Real>& c) {
  const Vector<Real> s = c.draw("s", weights<Real>(c.draw("rank", sizes<Real>(2))));
  c.check("converges", optimistic_multipliers(s, c.draw("eta", positive<Real>())).outside == 0);
}

// The quadratic part of a payoff at a stationary point, which is all that stability depends on.
struct StationaryPoint {
  QuadraticPayoff<Real> f;

  Matrix<Real> dynamics() const { return -f.field().matrix; }
  bool is_strict_nash() const {
    return signed_directions(f.x_curvature).is_positive_definite() &&
           signed_directions(f.y_curvature).is_positive_definite();
  }
  template <class Method>
  bool is_stable_under(const Real& eta) const {
    const Vector<Real> origin(f.coupling.rows() + f.coupling.columns());
    return Linearisation(Method(f, origin, eta)).against_unit_circle().is_stable();
  }
};

// With `convex_concave`, the origin is a Nash point.
StationaryPoint draw_stationary_point(Case<Real>& c, bool convex_concave) {
  const auto curvature = [&](std::string_view name, int size) {
    const Matrix<Real> root = c.draw(name, moderate_matrices<Real>(size, size));
    return convex_concave ? root.transposed() * root : root.transposed() + root;
  };
  const Integers<Real> few{1, 6, 2};
  const int n = c.draw("n", few);
  const int m = c.draw("m", few);
  return {{curvature("P", n), c.draw("C", moderate_matrices<Real>(n, m)), curvature("Q", m)}};
}

void no_arrow_reverses(Case<Real>& c) {
  const Real eta = c.draw("eta", positive_up_to<Real>(ratio<Real>(1, 2)));
  const StationaryPoint attracting{{{{ratio<Real>(-1, 4)}}, {{ratio<Real>(3, 5)}}, {{1}}}};
  const StationaryPoint rotating{QuadraticPayoff<Real>::bilinear({{1}})};
  c.check("stable-not-nash", attracting.is_stable_under<SimultaneousGda<Real>>(eta) && !attracting.is_strict_nash());
  c.check("optimistic-only", rotating.is_stable_under<OptimisticGradient<Real>>(eta) &&
                                 !rotating.is_stable_under<SimultaneousGda<Real>>(eta));
}

void limit_points(Case<Real>& c) {
  const KeepExact exact;
  const std::string_view kind = c.draw("point", one_of<Real>({"any", "nash", "examples"}));
  if (kind == "examples") return no_arrow_reverses(c);
  const StationaryPoint point = draw_stationary_point(c, kind == "nash");
  const Real eta = c.draw("eta", positive<Real>(0x1p-6, 2));
  const Matrix<Real> J = point.dynamics();
  const Polynomial lambda = characteristic_polynomial(J);
  const HalfPlaneCounts signs = count_by_half_plane(lambda);
  const bool is_invertible = determinant(J) != 0;

  if (point.is_strict_nash()) c.check("nash", signs.is_stable());
  // eta < -2 Re lam / |lam|^2 says that Re (1 / lam) < -eta / 2.
  const bool is_short =
      is_invertible && count_by_half_plane(characteristic_polynomial(inverse(J)), -eta / 2).is_stable();
  c.check("descent-ascent", point.is_stable_under<SimultaneousGda<Real>>(eta) == (signs.is_stable() && is_short));
  if (signs.right == 0 && is_invertible && count_by_circle(lambda, exact_below(1 / sqrt(Real(3))) / eta).is_stable()) {
    c.check("optimistic", point.is_stable_under<OptimisticGradient<Real>>(eta));
  }
}

// Some step is stable exactly when every eigenvalue lies to the left.
void nash_is_stable(Case<Real>& c) {
  const KeepExact exact;
  const Matrix<Real> J = draw_stationary_point(c, true).dynamics();
  c.assume(determinant(J) != 0, "an invertible Hessian");
  c.check("stable", count_by_half_plane(characteristic_polynomial(J)).is_stable());
}

}  // namespace

void add_bilinear_cycles(Catalogue& catalogue) {
  catalogue.add({"cycle.altgda.energy", {energy<double>, energy<Real>}});
  catalogue.add({"cycle.altgda.regret", {regret<double>, regret<Real>}});
  catalogue.add({"cycle.ogda.last-iterate", {last_iterate<double>, last_iterate<Real>}});
  catalogue.add({"cycle.limit-points", {nullptr, limit_points}});
  catalogue.add({"false.cycle.altgda-any-step", {nullptr, alternating_any_step}, from_json({R"({
    "n": 1, "m": 1, "rank": 1, "s": [1], "A": {}, "start": [1, 0], "e1": 2, "e2": 2})"})});
  catalogue.add({"false.cycle.standard-regret", {standard_regret<double>, standard_regret<Real>}, from_json({R"({
    "n": 1, "m": 1, "rank": 1, "s": [1], "A": {}, "start": [1, 0], "e1": 1, "e2": 1, "x": [0], "T": 36})"})});
  catalogue.add({"false.cycle.ogda-any-step",
                 {nullptr, optimistic_any_step},
                 from_json({R"({"rank": 1, "s": [1], "eta": "3/5"})"})});
  catalogue.add({"false.cycle.nash-gda-stable",
                 {nullptr, nash_is_stable},
                 from_json({R"({"n": 1, "m": 1, "P": [[0]], "C": [[1]], "Q": [[0]]})"})});
}

}  // namespace saddlecheck::pl_hidden
