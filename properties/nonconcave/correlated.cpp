// Local and global coarse correlated equilibria.
#include "properties/nonconcave/setups.hpp"
#include "properties/nonconcave/suite.hpp"
#include "properties/support/equilibrium.hpp"
#include "properties/support/gradient_play.hpp"
#include "saddlecheck/algorithm/mirror_descent.hpp"

namespace saddlecheck::nonconcave {
namespace {

constexpr int most_coordinates_kept = 1'000'000;

// A run of gradient play, as the first player sees it.
template <class S>
struct Run {
  explicit Run(Case<S>& c)
      : start(draw_continuous_game(c)),
        T(c.draw("T", Integers<S>{1, most_coordinates_kept / start.x.size(), 16})),
        D(game().diameter(0)),
        G(game().gradient_bound(0)) {}

  // The tuned step minimises `bound(C)`.
  void play(Case<S>& c, const S& C) {
    is_tuned = c.draw("step", one_of<S>({"any", "tuned"})) == "tuned" && C > 0 && G > 0;
    eta = is_tuned ? sqrt(C / T) / G : c.draw("eta", positive<S>(0x1p-6, 4));
    profiles = gradient_play(game(), start.x, eta, T);
  }

  const ContinuousGame<S>& game() const { return start.game; }
  const Domain<S>& set() const { return game().set(0); }
  S bound(const S& C) const { return C / (2 * eta * T) + eta * square(G) / 2; }

  GameAndProfile<S> start;
  int T;
  S D;
  S G;
  bool is_tuned = false;
  S eta = 0;
  std::vector<Vector<S>> profiles;
};

template <class S>
void local_gradient(Case<S>& c) {
  Run<S> run(c);
  run.play(c, square(run.D));
  const Vector<S> y = c.draw("y", points_in(run.set()));
  S linear_gain = 0;
  Vector<S> mean_step(y.size());
  for (const Vector<S>& x : run.profiles) {
    const Vector<S> own = run.game().part(0, x);
    const Vector<S> g = run.game().gradient(0, x);
    linear_gain += dot(g, y - own) / run.T;
    mean_step.add(ratio<S>(1, run.T), projected_gradient(run.set(), own, g, run.eta));
  }
  c.check_le("linear-gain", linear_gain, run.bound(square(run.D)));
  if (run.is_tuned) c.check_le("tuned", linear_gain, run.D * run.G / sqrt(S(run.T)));
  c.check_le("mean-step", norm(mean_step), run.D / (run.eta * run.T));
}

template <class S>
void local_deviation(Case<S>& c) {
  Run<S> run(c);
  const S L = run.game().smoothness(0);
  if (c.draw("map", one_of<S>({"interpolate", "shift"})) == "interpolate") {
    run.play(c, square(run.D));
    const Vector<S> y = c.draw("y", points_in(run.set()));
    const S lam = c.draw("lam", reals<S>(0, 1));
    const S gain = deviation_gain(run.game(), 0, run.profiles, [&](const Vector<S>& x) { return mix(x, y, lam); });
    c.check_le("interpolate", gain, lam * run.bound(square(run.D)) + L * square(lam * run.D) / 2);
    return;
  }
  // The bound grows with d, so d = |z| is the strongest case.
  const Vector<S> z = c.draw("z", vectors<S>(run.set().dimension(), 2));
  const S C = sqnorm(z) + 2 * norm(z) * run.D;
  run.play(c, C);
  const S gain =
      deviation_gain(run.game(), 0, run.profiles, [&](const Vector<S>& x) { return run.set().project(x + z); });
  c.check_le("shift", gain, run.bound(C) + L * sqnorm(z) / 2);
  if (run.is_tuned) c.check_le("support", gain, run.G * sqrt(C / run.T) + L * sqnorm(z) / 2);
}

template <class S>
FiniteGame<S> draw_finite_game(Case<S>& c, bool is_zero_sum) {
  const int m = c.draw("m", Integers<S>{1, 8, 4});
  if (is_zero_sum) return FiniteGame<S>::zero_sum(c.draw("M", matrices<S>(m, m)));
  const int n = c.draw("n", Integers<S>{1, 4, 3});
  const int profiles = static_cast<int>(std::lround(std::pow(m, n)));
  return {m, c.draw("u", bounded_matrices<S>({n, profiles}, 0, 1, 2))};
}

// u_i(a, p_-i) for each action a.
template <class S>
Vector<S> action_values(const FiniteGame<S>& game, int i, std::vector<Vector<S>> p) {
  return Vector<S>::from(game.actions, [&](int a) {
    p[i] = Vector<S>::unit(game.actions, a);
    return dot(game.utilities.row(i), product_distribution(p));
  });
}

template <class S>
void no_regret(Case<S>& c) {
  const std::string_view play = c.draw("play", one_of<S>({"any", "hedge", "zero-sum"}));
  const FiniteGame<S> game = draw_finite_game(c, play == "zero-sum");
  const int T = c.draw("T", Integers<S>{1, 10'000, 8});
  const int m = game.actions;
  const Simplex<S> simplex(m);
  MultiplicativeWeights<S> hedge(m, sqrt(8 * log(S(m)) / T));

  const int watched = play == "hedge" ? 1 : game.players();
  Vector<S> P(game.utilities.columns());
  std::vector<Vector<S>> regrets(watched, Vector<S>(m));
  std::vector<Vector<S>> means = regrets;
  for (int t = 1; t <= T; ++t) {
    std::vector<Vector<S>> p(game.players());
    for (int i = 0; i < game.players(); ++i) {
      p[i] = play == "hedge" && i == 0 ? hedge.play(1, nullptr) : c.draw_next("p", points_in(simplex));
    }
    P.add(ratio<S>(1, T), product_distribution(p));
    for (int i = 0; i < watched; ++i) {
      const Vector<S> values = action_values(game, i, p);
      regrets[i] += values - Vector<S>(m, dot(values, p[i]));
      means[i].add(ratio<S>(1, T), p[i]);
      if (play == "hedge") hedge.learn(1, Objective<S>(-values));
    }
  }

  if (play == "hedge") return c.check_le("hedge", max(switching_gains(game, 0, P)), sqrt(log(S(m)) / (2 * T)));
  for (int i = 0; i < watched; ++i) c.check_eq("gain-is-regret", max(switching_gains(game, i, P)), max(regrets[i]) / T);
  if (play == "zero-sum") {
    c.check_eq("duality-gap", max(action_values(game, 0, means)) + max(action_values(game, 1, means)),
               (max(regrets[0]) + max(regrets[1])) / T);
  }
}

// One player with u = k x + q x^2/2. The mean of g can be anything between its values at the two ends, and no more.
template <class S>
void raw_gradient(Case<S>& c) {
  using Shape = typename RidgeSum<S>::Shape;
  const Box<S> X = c.draw("X", boxes<S>(1));
  const RidgeSum<S> u{{Shape::line, c.draw("k", any_real<S>()), {1}}, {Shape::square, c.draw("q", any_real<S>()), {1}}};
  const Vector<S> ends = concatenate(u.gradient(X.lower()), u.gradient(X.upper()));
  c.check_le("mean-gradient", abs(clamp(S(0), min(ends), max(ends))), c.draw("eps", positive<S>()));
}

// One player with u = q x^2/2 on [-1, 1]. The last point of the uniform distribution makes its mean gradient 0.
template <class S>
void mean_gradient_suffices(Case<S>& c) {
  const auto X = std::make_shared<Box<S>>(Vector<S>{-1}, Vector<S>{1});
  const ContinuousGame<S> game({X}, {{{RidgeSum<S>::Shape::square, c.draw("q", any_real<S>()), {1}}}});
  std::vector<Vector<S>> support(c.draw("points", Integers<S>{2, 100, 4}), Vector<S>(1));
  for (std::size_t k = 0; k + 1 < support.size(); ++k) {
    support[k] = c.draw_next("x", points_in(*X));
    support.back() -= support[k];
  }
  c.assume(X->contains(support.back()), "that the last point is feasible");
  const Vector<S> y = c.draw("y", points_in(*X));
  const S lam = c.draw("lam", reals<S>(0, 1));
  c.check_le("gain", deviation_gain(game, 0, support, [&](const Vector<S>& x) { return mix(x, y, lam); }),
             game.smoothness(0) * square(lam * game.diameter(0)) / 2);
}

// One player on [0, 1] who starts at 0, with u = x or u = x^2/2.
std::string from_zero(const std::string& shape, const std::string& rest) {
  return R"({"players": 1, "k": 1, "X": [{"kind": "box", "lower": [0], "upper": [1]}], "x": [[0]],
             "u": [[{"shape": ")" +
         shape + R"(", "weight": 1, "direction": [1]}]], )" + rest + "}";
}

}  // namespace

void add_correlated(Catalogue& catalogue) {
  catalogue.add({"local-cce.gradient",
                 {local_gradient<double>, local_gradient<Real>},
                 from_json({from_zero("line", R"("T": 16, "step": "tuned", "y": [1])")}),
                 0.5});
  catalogue.add({"local-cce.deviation",
                 {local_deviation<double>, local_deviation<Real>},
                 from_json({from_zero("square", R"("T": 120000, "map": "shift", "z": [1], "step": "tuned")")}),
                 0.5});
  catalogue.add({"cce.no-regret", {no_regret<double>, no_regret<Real>}});
  catalogue.add({"false.local-cce.raw-gradient",
                 {raw_gradient<double>, raw_gradient<Real>},
                 from_json({R"({"X": {"kind": "box", "lower": [0], "upper": [1]}, "k": 1, "q": 0, "eps": 0.99})"})});
  catalogue.add({"false.local-cce.mean-gradient-suffices",
                 {mean_gradient_suffices<double>, mean_gradient_suffices<Real>},
                 from_json({R"({"q": -2, "points": 2, "x": [[1]], "y": [0], "lam": 0.25})"})});
}

}  // namespace saddlecheck::nonconcave
