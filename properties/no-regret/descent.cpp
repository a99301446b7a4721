// Gradient descent and the heavy-ball method, as plays of the Fenchel game.
#include "properties/no-regret/setups.hpp"
#include "properties/no-regret/suite.hpp"
#include "saddlecheck/algorithm/first_order.hpp"
#include "saddlecheck/algorithm/leader.hpp"
#include "saddlecheck/algorithm/mirror_descent.hpp"
#include "saddlecheck/algorithm/protocol.hpp"
#include "saddlecheck/number/precision.hpp"

namespace saddlecheck::no_regret {
namespace {

template <class S>
void gradient_descent_equivalence(Case<S>& c) {
  const Geometry<S> geometry = draw_euclidean(c);
  const Domain<S>& K = *geometry.set;
  const Separable<S> f = c.draw("f", separable_functions<S>(geometry.d).with_kinks());
  const S eta = c.draw("eta", positive<S>());
  const Vector<S> w0 = c.draw("w0", points_in(K));
  const FenchelGame<S> game(f, K);
  OnlineGradientDescent<S> x_player(K, w0, eta);
  BestResponse<S> y_player(game.y_set());
  Protocol<S> run(game, x_player, y_player, {FirstMover::x});
  GradientDescent<S> method(f, K, w0, eta);

  const int T = c.draw("T", rounds<S>());
  for (int t = 1; t <= T; ++t) {
    run.step(1);
    c.check_eq("iterate", run.x(), method.point());
    method.step();
    c.check_eq("subgradient", run.y(), method.subgradient());
  }
  c.check_eq("average", run.x_average(), method.average());
}

template <class S>
S squared_lipschitz(const MaxAffine<S>& f) {
  return max(Vector<S>::from(f.slopes.rows(), [&](int i) { return sqnorm(f.slopes.row(i)); }));
}

template <class S>
void lipschitz_rate(Case<S>& c) {
  const Geometry<S> geometry = draw_euclidean(c);
  const MaxAffine<S> f = c.draw("f", max_affine_functions<S>(geometry.d));
  const Vector<S> w0 = c.draw("w0", points_in(*geometry.set));
  const Vector<S> x = c.draw("x", points_in(*geometry.set));
  const int T = c.draw("T", rounds<S>());
  const S r2 = sqnorm(w0 - x);
  const S G2 = squared_lipschitz(f);
  const bool tuned = c.draw("step", one_of<S>({"any", "tuned"})) == "tuned" && r2 * G2 > 0;
  const S eta = tuned ? sqrt(r2 / (G2 * T)) : c.draw("eta", positive<S>());

  GradientDescent<S> method(f, *geometry.set, w0, eta);
  S largest = 0;
  for (int t = 1; t <= T; ++t) {
    method.step();
    largest = max(largest, sqnorm(method.subgradient()));
  }
  const S err = f(method.average()) - f(x);
  c.check_le("lipschitz", err, r2 / (2 * eta * T) + eta * largest / 2);
  if (tuned) c.check_le("tuned", err, sqrt(G2 * r2 / T));
}

// A smooth f on the whole space whose minimiser is its centre, with f = 0 there.
template <class S>
struct Unconstrained {
  explicit Unconstrained(Case<S>& c, int highest_dimension = 4)
      : space(c.draw("d", dimensions<S>(highest_dimension))),
        f(c.draw("f", separable_functions<S>(space.dimension()).with_minimum())),
        L(draw_positive_smoothness<S>(c, f, Norm<S>::euclidean())),
        w0(c.draw("w0", points_in(space))) {}

  Space<S> space;
  Separable<S> f;
  S L;
  Vector<S> w0;
};

// Over the whole class: it asks only for values and gradients, so the search may answer from a table.
template <class S>
void smooth_rate(Case<S>& c, WholeClass<S>& any) {
  const Space<S> space(any.dimension("d"));
  const S L = c.draw("L", positive<S>());
  const auto [f, best] = any.function_with_minimiser("f", ClassId::smooth_convex, {L}, space.dimension());
  const Vector<S> w0 = any.point("w0", space.dimension());
  const S eta = c.draw("eta", positive_up_to<S>(1 / L));
  const int T = c.draw("T", rounds<S>());
  GradientDescent<S> method(*f, space, w0, eta);
  for (int t = 1; t <= T; ++t) method.step();
  const S reached = f->value(method.average());
  c.check_le("smooth", reached - f->value(best), sqnorm(w0 - best) / (2 * eta * T));
}

template <class S>
void gradient_descent_rate(Case<S>& c) {
  c.draw("class", one_of<S>({"lipschitz", "smooth"})) == "lipschitz" ? lipschitz_rate(c)
                                                                     : WholeClass<S>::run(c, smooth_rate<S>);
}

// f(x) = max(<a_1, x>, ..., <a_k, x>, 0), which is least at the origin.
template <class S>
void shifted_average(Case<S>& c) {
  const Space<S> space(c.draw("d", dimensions<S>(3)));
  const int k = c.draw("k", dimensions<S>());
  const Matrix<S> a = c.draw("slopes", matrices<S>(k, space.dimension()));
  const MaxAffine<S> f({k + 1, a.columns(), concatenate(a.entries(), Vector<S>(a.columns()))}, Vector<S>(k + 1));
  const Vector<S> w0 = c.draw("w0", points_in(space));
  const int T = c.draw("T", rounds<S>(4));
  const S r2 = sqnorm(w0);
  const S G2 = squared_lipschitz(f);
  c.assume(r2 * G2 > 0, "G r > 0");

  GradientDescent<S> method(f, space, w0, sqrt(r2 / (G2 * T)));
  Average<S> shifted(w0);
  for (int t = 1; t <= T; ++t) {
    method.step();
    shifted.add(1, method.point());
  }
  c.check_le("error", f(shifted.point()), sqrt(G2 * r2 / T));
}

// y plays FTL, x plays Euclidean OMD+, and a_t = t.
template <class S>
struct HeavyBallGame {
  HeavyBallGame(const Conjugable<S>& f, const Domain<S>& K, const Vector<S>& x0, const S& gamma)
      : game(f, K),
        x_player(MirrorDescent<S>::omd_plus(K, Objective<S>::euclidean(Vector<S>(x0.size())), x0, gamma)),
        y_player(Leader<S>::ftl(game.y_set(), f.gradient(x0))),
        run(game, x_player, y_player, {.x0 = x0}) {}

  FenchelGame<S> game;
  MirrorDescent<S> x_player;
  Leader<S> y_player;
  Protocol<S> run;
};

template <class S>
void heavy_ball_equivalence(Case<S>& c) {
  const Space<S> space(c.draw("d", dimensions<S>()));
  const auto f = c.draw("f", smooth_functions<S>(space.dimension()));
  const S gamma = c.draw("gamma", positive<S>(0x1p-8, 4));
  const Vector<S> w0 = c.draw("w0", points_in(space));
  HeavyBallGame<S> players(*f, space, w0, gamma);
  HeavyBall<S> method(*f, w0);

  const int T = c.draw("T", rounds<S>());
  for (int t = 1; t <= T; ++t) {
    const Vector<S> expected = players.x_player.point() - gamma * t * f->gradient(method.point());
    players.run.step(t);
    method.scheduled_step(gamma);
    c.check_eq("play", players.run.x(), expected);
    c.check_eq("iterate", players.run.x_average(), method.point());
  }
}

template <class S>
void heavy_ball_momentum(Case<S>& c) {
  const Unconstrained<S> problem(c);
  HeavyBallGame<S> players(problem.f, problem.space, problem.w0, 1 / (8 * problem.L));
  HeavyBall<S> method(problem.f, problem.w0);
  const int T = c.draw("T", rounds<S>());
  for (int t = 1; t <= T; ++t) {
    players.run.step(t);
    method.step(ratio<S>(t, t + 1) / (4 * problem.L), ratio<S>(t - 1, t + 2));
    c.check_eq("iterate", players.run.x_average(), method.point());
  }
}

template <class S>
void heavy_ball_rate(Case<S>& c) {
  const Geometry<S> geometry = draw_euclidean(c);
  const Domain<S>& K = *geometry.set;
  const auto f = c.draw("f", smooth_functions<S>(geometry.d));
  const S L = c.draw("L", at_least<S>(f->smoothness(geometry.norm)));
  const S gamma = c.draw("gamma", positive<S>(0x1p-10, 0x1p4));
  const Vector<S> x0 = c.draw("x0", points_in(K));
  HeavyBallGame<S> players(*f, K, x0, gamma);
  Protocol<S>& run = players.run;

  const int T = c.draw("T", rounds<S>(12));
  S movement = 0;
  S jumps = 0;
  for (int t = 1; t <= T; ++t) {
    const Vector<S> old_x = players.x_player.point();
    const Vector<S> old_w = run.x_average();
    run.step(t);
    movement += sqnorm(run.x() - old_x);
    jumps += ratio<S>(t, t + 1) * sqnorm(run.x() - old_w);
  }
  const Vector<S> x = c.draw("x", comparators(*f, K));
  const S err = f->value(run.x_average()) - f->value(x);
  c.check_le("potential", run.total_weight() * err + movement / (2 * gamma), sqnorm(x0 - x) / (2 * gamma) + L * jumps);
  if (!K.is_bounded()) return;
  c.check_le("bounded", err, (sqnorm(x0 - x) / (gamma * T) + 2 * L * K.squared_diameter(geometry.norm)) / (T + 1));
}

template <class S>
void heavy_ball_unconstrained(Case<S>& c) {
  const Unconstrained<S> problem(c, 1);
  const int T = c.draw("T", rounds<S>(30'000));
  Vector<S> start = problem.w0;
  // A long run starts from an enclosure of w0, since reducing exact fractions would take most of its time.
  if constexpr (is_rigorous<S>) {
    if (T > 1000) start = hull(1, 1 + pow(Real(2), -Precision::bits())) * start;
  }
  HeavyBall<S> method(problem.f, start);
  const S gamma = 1 / (8 * problem.L);
  for (int t = 1; t <= T; ++t) method.scheduled_step(gamma);
  c.check_le("error", problem.f(method.point()), problem.L * sqnorm(problem.w0 - problem.f.centre) / 2);
}

}  // namespace

void add_descent(Catalogue& catalogue) {
  catalogue.add({"fenchel.gradient-descent.equivalence",
                 {gradient_descent_equivalence<double>, gradient_descent_equivalence<Real>}});
  catalogue.add(
      {"fenchel.gradient-descent.rate", {gradient_descent_rate<double>, gradient_descent_rate<Real>}, from_json({R"({
    "class": "lipschitz", "d": 4, "K": {"kind": "space"}, "w0": [1, 1, 1, 1], "x": [0, 0, 0, 0], "T": 4, "step": "tuned",
    "f": {"slopes": [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1], [0, 0, 0, 0]]}})"})});
  catalogue.add({"fenchel.heavy-ball.equivalence", {heavy_ball_equivalence<double>, heavy_ball_equivalence<Real>}});
  catalogue.add({"fenchel.heavy-ball.rate",
                 {heavy_ball_rate<double>, heavy_ball_rate<Real>},
                 from_json({R"({
    "d": 1, "K": {"kind": "box", "lower": [0], "upper": [1]}, "f": {"tilt": ["20000/101"]},
    "L": 1, "gamma": 1e-6, "x0": [1], "T": 100, "x": [0]})",
                            R"({
    "d": 1, "K": {"kind": "box", "lower": [0], "upper": [1]}, "f": {"tilt": ["1/55"]},
    "L": 0, "gamma": 1, "x0": [1], "T": 10, "x": [0]})"})});
  catalogue.add({"false.gradient-descent.average", {shifted_average<double>, shifted_average<Real>}, from_json({R"({
    "d": 2, "k": 4, "w0": [1, 0], "T": 1,
    "slopes": [["5/13", "12/13"], ["5/13", "-12/13"], ["-5/13", "12/13"], ["-5/13", "-12/13"]]})"})});
  catalogue.add({"false.heavy-ball.momentum",
                 {heavy_ball_momentum<double>, heavy_ball_momentum<Real>},
                 from_json({R"({"d": 1, "f": {"left": [1], "right": [1]}, "L": 1, "w0": [1], "T": 2})"})});
  catalogue.add({"false.heavy-ball.unconstrained",
                 {heavy_ball_unconstrained<double>, heavy_ball_unconstrained<Real>},
                 from_json({R"({"d": 1, "f": {"left": ["9/22"], "right": [1]}, "L": 1, "w0": [1], "T": 19394})"}),
                 0.005});
}

}  // namespace saddlecheck::no_regret
