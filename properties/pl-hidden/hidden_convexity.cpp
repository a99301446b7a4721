// Functions and games that are convex behind a map.
#include "properties/pl-hidden/runs.hpp"
#include "properties/pl-hidden/suite.hpp"
#include "properties/support/drawn_pl_game.hpp"
#include "saddlecheck/claim/classes/sets.hpp"
#include "saddlecheck/claim/classes/thresholds.hpp"

namespace saddlecheck::pl_hidden {
namespace {

// F = H(c(.)) at one point theta.
template <class S>
struct HiddenPoint {
  S mu_H;
  S mu_c;
  S excess;            // F - F*
  S squared_distance;  // from c(theta) to u*
  S squared_residual;  // r^2
};

// H is mu-strongly convex. Its minimisers are known only if it is a quadratic.
template <class S>
struct Outer {
  std::shared_ptr<const Function<S>> H;
  const PlFunction<S>* quadratic;  // the same, or null
  S mu;
};

template <class S>
Outer<S> outer_of(PlFunction<S> quadratic) {
  const auto H = std::make_shared<PlFunction<S>>(std::move(quadratic));
  return {H, H.get(), min(H->weights)};
}

template <class S>
Outer<S> draw_any_outer(Case<S>& c, WholeClass<S>& any, int k, bool may_be_flat) {
  const S mu = may_be_flat ? c.draw("mu_H", non_negative<S>()) : c.draw("mu_H", positive<S>(0x1p-3, 8));
  return {any.function("H", ClassId::strongly_convex, {mu}, k), nullptr, mu};
}

// `best` is u*, or the image of any rival where u* is not known: the proofs use only that it is in the image.
// `free_part` removes from a gradient what the constraints absorb.
template <class S, class FreePart>
HiddenPoint<S> observe(const Outer<S>& outer, const Warp<S>& map, const S& mu_c, const Vector<S>& best,
                       const Vector<S>& theta, FreePart free_part) {
  const Function<S>& H = *outer.H;
  const Vector<S> u = map(theta);
  const S value = H(u);
  const S least = H(best);
  return {outer.mu, mu_c, value - least, sqnorm(u - best), sqnorm(free_part(map.pull_back(theta, H.gradient(u))))};
}

template <class S>
Outer<S> draw_separable(Case<S>& c, int k, bool may_be_flat) {
  const Vector<S> w = c.draw("w", weights<S>(k, may_be_flat));
  return outer_of<S>({PlCurve::quadratic, w, Matrix<S>::identity(k), c.draw("centre", vectors<S>(k))});
}

// The map increases in each coordinate, so its image is a box. There a separable quadratic is least at the projection
// of its centre.
template <class S>
HiddenPoint<S> draw_on_box(Case<S>& c, const Outer<S>& outer, int k) {
  const Vector<S> s = c.draw("s", weights<S>(k));
  const Warp<S> map(Matrix<S>::diagonal(s), c.draw("a", amplitudes<S>()));
  const Box<S> box = c.draw("box", boxes<S>(k));
  const Vector<S> theta = c.draw("theta", points_in(box));
  const Vector<S> best = outer.quadratic != nullptr
                             ? Box<S>(map(box.lower()), map(box.upper())).project(outer.quadratic->centre)
                             : map(c.draw("rival", points_in(box)));
  return observe(outer, map, (1 - map.amplitude) * min(s), best, theta, [&](Vector<S> g) {
    for (int i = 0; i < k; ++i) {
      if (theta[i] == box.lower()[i]) g[i] = min(g[i], S(0));
      if (theta[i] == box.upper()[i]) g[i] = max(g[i], S(0));
    }
    return g;
  });
}

template <class S>
HiddenPoint<S> draw_hidden_point(Case<S>& c, WholeClass<S>& any, bool may_be_flat) {
  const bool is_any = any.is_chosen();
  const std::string_view image = c.draw("image", one_of<S>({"space", "box", "subspace"}));
  const int k = c.draw("k", sizes<S>());
  const Outer<S> outer = is_any           ? draw_any_outer(c, any, k, may_be_flat)
                         : image == "box" ? draw_separable(c, k, may_be_flat)
                                          : outer_of(draw_quadratic(c, k, may_be_flat && image == "space"));
  if (image == "box") return draw_on_box(c, outer, k);
  if (image == "space") {
    const OntoWarp<S> warp = draw_warp(c, k, k, only_player);
    const Vector<S> best = is_any ? any.point("rival", k) : outer.quadratic->centre;
    return observe(outer, warp.map, warp.least, best, c.draw("theta", vectors<S>(k)), std::identity());
  }
  // Least squares, with a matrix of full column rank.
  const int p = c.draw("p", integers<S>(1, k));
  const Vector<S> s = c.draw("s", weights<S>(p));
  const Decomposed<S> M = c.draw("M", with_singular_values<S>(k, p, s));
  const Vector<S> best = is_any ? M.matrix * any.point("rival", p) : minimiser_in_range(*outer.quadratic, M, p);
  return observe(outer, Warp<S>(M.matrix, 0), min(s), best, c.draw("theta", vectors<S>(p)), std::identity());
}

template <class S>
void stationary_global(Case<S>& c, WholeClass<S>& any) {
  const HiddenPoint<S> at = draw_hidden_point(c, any, true);
  c.check_le("excess", at.excess + at.mu_H * at.squared_distance / 2,
             sqrt(at.squared_residual * at.squared_distance) / at.mu_c);
}

template <class S, bool squared>
void hidden_pl(Case<S>& c, WholeClass<S>& any) {
  const HiddenPoint<S> at = draw_hidden_point(c, any, false);
  c.check_le("pl", 2 * at.mu_H * square(at.mu_c) * at.excess,
             squared ? at.squared_residual : sqrt(at.squared_residual));
}

template <class S>
void jacobian_pl(Case<S>& c, WholeClass<S>& any) {
  const bool is_any = any.is_chosen();
  const int k = c.draw("k", sizes<S>());
  const Outer<S> outer = is_any ? draw_any_outer(c, any, k, false) : outer_of(draw_quadratic(c, k, false));
  const Function<S>& H = *outer.H;
  const S least = is_any ? H(any.point("rival", k)) : S(0);
  const OntoWarp<S> warp = draw_warp(c, k, only_player);
  const Vector<S> theta = c.draw("theta", vectors<S>(warp.map.inputs()));
  const Vector<S> u = warp.map(theta);
  const S excess = H(u) - least;
  const S squared_gradient = sqnorm(warp.map.pull_back(theta, H.gradient(u)));
  const Conditioning<S> here(warp.map, theta, {warp.beta});
  c.check_le("pointwise", 2 * outer.mu * square(here.least) * excess, squared_gradient);
  c.check_le("uniform", 2 * outer.mu * square(warp.least) * excess, squared_gradient);
}

template <class S>
std::shared_ptr<const SmoothPayoff<S>> draw_latent(Case<S>& c, WholeClass<S>& any, int n, int m) {
  if (any.is_chosen()) {
    const S L = c.draw("L", positive<S>(0x1p-2, 4));
    return any.game("latent", ClassId::smooth_strongly_concave, {S(0), L}, n, m);
  }
  const Matrix<S> A = c.draw("A", moderate_matrices<S>(n, n));
  const Matrix<S> B = c.draw("B", moderate_matrices<S>(m, m));
  const Matrix<S> C = c.draw("C", moderate_matrices<S>(n, m));
  return std::make_shared<QuadraticPayoff<S>>(A + A.transposed(), C, B + B.transposed());
}

template <class S>
void preconditioned_step(Case<S>& c, WholeClass<S>& any) {
  const int n = c.draw("n", sizes<S>(2));
  const int m = c.draw("m", sizes<S>(2));
  const Warps<S> warps = draw_warps(c, n, m);
  const auto drawn = draw_latent(c, any, n, m);
  const SmoothPayoff<S>& latent = *drawn;
  const HiddenGame<S> game(latent, warps.x.map, warps.y.map);
  const Vector<S> start = warps.draw_start(c);
  const S eta = c.draw("eta", positive<S>(0x1p-8, 2));
  PreconditionedHiddenDescent<S> method(game, start, eta);
  method.step();

  const Vector<S> z = game.outputs(start);
  const Vector<S> move = eta * latent(z);
  c.check_le("error", norm(game.outputs(method.point()) - z + move), warps.distortion() * sqnorm(move) / 2);
}

template <class S>
void preconditioned_rate(Case<S>& c, WholeClass<S>& any) {
  const int n = c.draw("n", sizes<S>(2));
  const int m = c.draw("m", sizes<S>(2));
  const S mu = c.draw("mu", positive<S>(0x1p-4, 4));
  if (any.is_chosen()) {
    const S K = c.draw("K", at_least<S>(mu));
    const DrawnPlGame<S> latent(any.game("latent", ClassId::strongly_convex_concave, {mu, K}, n, m), {K, mu, mu});
    return check_preconditioned_rate(c, latent, draw_warps(c, n, m), mu, square(K));
  }
  const Vector<S> s = c.draw("s", spectra<S>(std::min(n, m), 0, 4));
  const Matrix<S> A = c.draw("A", with_singular_values<S>(n, m, s)).matrix;
  const PerPlayer<Vector<S>> saddle{c.draw("u*", vectors<S>(n)), c.draw("v*", vectors<S>(m))};
  check_preconditioned_rate(c, QuadraticPlGame<S>::regularised(mu, A, saddle), draw_warps(c, n, m), mu,
                            square(mu) + square(max(s)));
}

// The only singular value of J is at least 1, and F* is at most the rival's value.
template <class S>
void tall_jacobian(Case<S>& c) {
  const Parabola<S> map({1, 0}, {0, c.draw("bend", any_real<S>())});
  const PlFunction<S> H = PlFunction<S>::round(1, c.draw("centre", vectors<S>(2)));
  const Vector<S> theta = c.draw("theta", vectors<S>(1));
  const Vector<S> rival = c.draw("rival", vectors<S>(1));
  c.check_le("pl", 2 * (H(map(theta)) - H(map(rival))), sqnorm(map.pull_back(theta, H.gradient(map(theta)))));
}

template <class S>
void pointwise_rank(Case<S>& c) {
  const S mu = c.draw("mu", positive_up_to<S>(ratio<S>(1, 1'000'000)));
  const S centre = c.draw("centre", positive<S>());
  const S u = exp(c.draw("theta", any_real<S>(16)));
  c.check_le("pl", mu * square(u - centre), square(u * (u - centre)));
}

template <class S>
void no_cycles(Case<S>& c) {
  const QuadraticPayoff<S> latent = QuadraticPayoff<S>::bilinear({{1}});
  const Warp<S> F({{c.draw("F", positive<S>())}}, 0);
  const Warp<S> G({{c.draw("G", positive<S>())}}, 0);
  const HiddenGame<S> game(latent, F, G);
  const Reals<S> stable_steps = positive_up_to<S>(1 / (F.matrix(0, 0) * G.matrix(0, 0)));
  const PerPlayer<S> step{c.draw("t1", stable_steps), c.draw("t2", stable_steps)};
  const Vector<S> start = c.draw("start", vectors<S>(2));
  c.assume(sqnorm(game(start)) > 0, "a start that is not stationary");
  AlternatingGda<S> method(game, start, step);
  for (int t = c.draw("T", steps<S>(16)); t > 0; --t) {
    method.step();
    c.check_lt("never-returns", 0, sqnorm(method.point() - start));
  }
}

}  // namespace

void add_hidden_convexity(Catalogue& catalogue) {
  catalogue.add(
      {"hidden.stationary-global", {over_classes<double, stationary_global>, over_classes<Real, stationary_global>}});
  catalogue.add(
      {"hidden.pl", {over_classes<double, hidden_pl<double, true>>, over_classes<Real, hidden_pl<Real, true>>}});
  catalogue.add({"hidden.pl.jacobian", {over_classes<double, jacobian_pl>, over_classes<Real, jacobian_pl>}});
  catalogue.add(
      {"hidden.phgd.step", {over_classes<double, preconditioned_step>, over_classes<Real, preconditioned_step>}});
  catalogue.add(
      {"hidden.phgd.rate", {over_classes<double, preconditioned_rate>, over_classes<Real, preconditioned_rate>}});
  catalogue.add({"false.hidden.pl-unsquared",
                 {over_classes<double, hidden_pl<double, false>>, over_classes<Real, hidden_pl<Real, false>>},
                 from_json({R"({
    "image": "space", "k": 1, "w": [1], "Q": [[1]], "centre": [0], "a": 0, "s": [1], "M": {}, "theta": [3]})"})});
  catalogue.add({"false.hidden.tall-jacobian",
                 {tall_jacobian<double>, tall_jacobian<Real>},
                 from_json({R"({"bend": 2, "centre": [0, 1], "theta": [0], "rival": ["7/10"]})"})});
  catalogue.add({"false.hidden.pointwise-rank",
                 {pointwise_rank<double>, pointwise_rank<Real>},
                 from_json({R"({"mu": "1e-6", "centre": 1, "theta": -7})"})});
  catalogue.add({"false.hidden.no-cycles",
                 {no_cycles<double>, no_cycles<Real>},
                 from_json({R"({"F": 1, "G": 1, "t1": 1, "t2": 1, "start": [1, 0], "T": 6})"})});
}

}  // namespace saddlecheck::pl_hidden
