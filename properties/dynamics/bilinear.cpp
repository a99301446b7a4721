// Momentum, extrapolation and least-action dynamics on bilinear games.
#include "properties/dynamics/setups.hpp"
#include "properties/dynamics/suite.hpp"
#include "properties/support/multipliers.hpp"
#include "saddlecheck/algorithm/hamiltonian.hpp"
#include "saddlecheck/number/precision.hpp"
#include "saddlecheck/number/root_isolation.hpp"

namespace saddlecheck::dynamics {
namespace {

Linearisation alternating(const Bilinear<Real>& game, const Real& eta, const PerPlayer<Real>& beta) {
  return Linearisation(AlternatingGda(game.f, game.origin(), {eta, eta}, beta));
}

// Of a method that turns every mode while eta smax < 2.
template <class S>
Growth growth_at(const S& largest_step) {
  return largest_step < 2 ? Growth::bounded : largest_step == 2 ? Growth::linear : Growth::geometric;
}

template <class S>
void simultaneous(Case<S>& c) {
  const Bilinear<S> game = draw_bilinear(c);
  const S beta = c.draw("beta", probing(any_real<S>(2), {-1, 0}));
  const S eta = c.draw("eta", probing(step_sizes<S>(), {2 / game.smax}));
  const Vector<S> start = game.draw_start(c);
  const int T = c.draw("T", rounds<S>(16));
  const S largest_step = eta * game.smax;

  const SpectralChecks<S> spectral(c, SimultaneousGda(game.f, start, eta, beta));
  spectral.check_growth("growth", beta == -1 ? growth_at(largest_step) : Growth::geometric);
  if (beta == -1 && largest_step <= 2) {
    spectral.check_radius("radius", 1);
  } else {
    spectral.check("radius", [](const Linearisation& step) { return step.against_unit_circle().outside > 0; });
  }

  SimultaneousGda<S> plain(game.f, start, eta);
  plain.step();
  c.check_eq("no-momentum", game.modes(plain.point()),
             game.scaled_modes(start, [&](const S& sig) { return 1 + square(eta * sig); }));

  SimultaneousGda<S> turning(game.f, start, eta, -1);
  for (int t = 1; t <= T && largest_step < 2; ++t) {
    turning.step();
    c.check_le("bounded", sqnorm(turning.point()), sqnorm(start) / (1 - largest_step / 2));
  }
}

void simultaneous_unbounded(Case<Real>& c) {
  const Bilinear<Real> game = draw_bilinear(c);
  const Real beta = c.draw("beta", any_real<Real>(2));
  const Real eta = c.draw("eta", step_sizes<Real>());
  c.check("unbounded", Linearisation(SimultaneousGda(game.f, game.origin(), eta, beta)).growth() > Growth::bounded);
}

void alternating_roots(Case<Real>& c) {
  const Bilinear<Real> game = draw_bilinear(c, 3);
  const Real eta = c.draw("eta", step_sizes<Real>());
  const PerPlayer<Real> beta{c.draw("beta_x", any_real<Real>(2)), c.draw("beta_y", any_real<Real>(2))};
  check_eigenvalues(c, "roots", alternating(game, eta, beta), game.sig,
                    [&](const Real& sig) { return alternating_polynomial(eta * sig, beta); });
}

void positive_momentum(Case<Real>& c) {
  const Bilinear<Real> game = draw_bilinear(c);
  const Real eta = c.draw("eta", step_sizes<Real>());
  const Real beta = c.draw("beta", positive<Real>(0x1p-10, 4));
  for (const Real& beta_y : {beta, Real(0)}) {
    const Linearisation step = alternating(game, eta, {beta, beta_y});
    c.check("radius", step.against_unit_circle().outside > 0);
    c.check("unbounded", step.growth() == Growth::geometric);
  }
}

template <class S>
void no_momentum(Case<S>& c) {
  const Bilinear<S> game = draw_bilinear(c);
  const S eta = c.draw("eta", probing(step_sizes<S>(), {2 / game.smax}));
  const Vector<S> start = game.draw_start(c);
  const int T = c.draw("T", rounds<S>(12));
  const S largest_step = eta * game.smax;
  SpectralChecks<S>(c, AlternatingGda(game.f, start, {eta, eta})).check_growth("growth", growth_at(largest_step));

  AlternatingGda<S> method(game.f, start, {eta, eta});
  const auto energy = [&] { return sqnorm(method.point()) - eta * game.f.payoff(method.x(), method.y()); };
  const S first_energy = energy();
  for (int t = 1; t <= T; ++t) {
    method.step();
    c.check_eq("conserved", energy(), first_energy);
    if (largest_step >= 2) continue;
    const S swing = (2 + largest_step) / (2 - largest_step);
    c.check_le("lower", sqnorm(start) / swing, sqnorm(method.point()));
    c.check_le("upper", sqnorm(method.point()), swing * sqnorm(start));
  }
}

void alternating_bounded(Case<Real>& c) {
  const Bilinear<Real> game = draw_bilinear(c);
  c.check("bounded", alternating(game, c.draw("eta", step_sizes<Real>()), {0, 0}).growth() <= Growth::bounded);
}

void negative_momentum(Case<Real>& c) {
  const Bilinear<Real> game = draw_bilinear(c);
  const bool both = c.draw("players", one_of<Real>({"both", "first"})) == "both";
  const Real eta = c.draw("eta", positive<Real>(0x1p-4, 2));
  const Real half_step = eta * game.smax / 2;
  const Real least = (both ? half_step : square(half_step)) - 1;
  const Real beta = c.draw("beta", probing(any_real<Real>(-1.25, 0.25), {least, 0, -1}));
  const Linearisation step = alternating(game, eta, {beta, both ? beta : 0});
  c.check("converges", converges(step) == (least < beta && beta < 0));
  if (beta == least) c.check_eq("boundary", step.characteristic()(-1), 0);
}

void negative_momentum_converges(Case<Real>& c) {
  const Bilinear<Real> game = draw_bilinear(c);
  const Real eta = c.draw("eta", step_sizes<Real>());
  const Real beta = c.draw("beta", any_real<Real>(-1, 0));
  c.assume(beta < 0, "beta < 0");
  c.check("converges", converges(alternating(game, eta, {beta, beta})));
}

// Beside 0, a mode has one negative root and a conjugate pair, whose product is -1/2.
void alternating_rate(Case<Real>& c) {
  const Bilinear<Real> game = draw_bilinear(c);
  const Real eta = c.draw("eta", positive_up_to<Real>(1 / game.smax, 0x1p-9));
  const PerPlayer<Real> beta{ratio<Real>(-1, 2), 0};
  const Real squared_radius = max(game.sig.map([&](const Real& sig) {
    RealRoot negative = real_roots(alternating_polynomial(eta * sig, beta)).front();
    negative.refine(Precision::bits() / 4);
    return max(square(negative.value()), -1 / (2 * negative.value()));
  }));
  c.check("radius", alternating(game, eta, beta).has_squared_radius(squared_radius));
  c.check_le("rate", ratio<Real>(2, 9) * square(eta * game.smin), 1 - squared_radius);
}

Real optimistic_squared_radius(const Real& s) {
  return 2 * s <= 1 ? (1 + sqrt(1 - 4 * square(s))) / 2 : 2 * square(s) + s * sqrt(4 * square(s) - 1);
}

void exact_factors(Case<Real>& c) {
  const Bilinear<Real> game = draw_bilinear(c);
  const Real eta = c.draw("eta", probing(step_sizes<Real>(), {1 / game.smax, 1 / (sqrt(Real(3)) * game.smax)}));
  const Real del = c.draw("del", step_sizes<Real>());
  const Vector<Real> start = game.draw_start(c);
  const auto check = [&](std::string_view name, Dynamics<Real>&& method, auto factor) {
    method.step();
    c.check_eq(name, game.modes(method.point()), game.scaled_modes(start, factor));
  };
  check("extragradient", Extragradient(game.f, start, eta),
        [&](const Real& sig) { return 1 - square(eta * sig) + pow(eta * sig, 4); });
  check("proximal", ProximalPoint(game.f, start, eta), [&](const Real& sig) { return 1 / (1 + square(eta * sig)); });
  check("consensus", Consensus(game.f, start, eta, del),
        [&](const Real& sig) { return square(1 - del * square(sig)) + square(eta * sig); });
  check("hamiltonian", Consensus<Real>::hamiltonian_descent(game.f, start, eta),
        [&](const Real& sig) { return square(1 - eta * square(sig)); });
  c.check("extragradient-converges",
          converges(Linearisation(Extragradient(game.f, start, eta))) == (eta * game.smax < 1));

  const Linearisation optimistic(OptimisticGradient(game.f, start, eta));
  const Vector<Real> radii = game.sig.map([&](const Real& sig) { return optimistic_squared_radius(eta * sig); });
  c.check("optimistic", optimistic.has_squared_radius(max(radii)));
  c.check("optimistic-converges", converges(optimistic) == (3 * square(eta * game.smax) < 1));
}

void lead(Case<Real>& c) {
  const Bilinear<Real> game = draw_bilinear(c);
  if (c.draw("tuning", one_of<Real>({"any", "optimistic"})) == "optimistic") {
    const Real eta = c.draw("eta", probing(step_sizes<Real>(), {1 / (2 * game.smax)}));
    const Linearisation step(LeastAction(game.f, game.origin(), {eta, eta, 0}));
    c.check_eq("is-optimistic", step.matrix().entries(),
               Linearisation(OptimisticGradient(game.f, game.origin(), eta)).matrix().entries());
    if (2 * eta * game.smax != 1) return;
    return c.check("rate", step.has_squared_radius((1 + sqrt(1 - square(game.smin / game.smax))) / 2));
  }
  const Real alpha = c.draw("alpha", any_real<Real>(-0.125, 0.75));
  const Real beta = c.draw("beta", any_real<Real>(-1.25, 1));
  const Real cost = square(alpha * game.smax) + square(1 + beta);
  const Real room = 2 * alpha * (1 - square(beta) - square(alpha * game.smax));
  const Real eta = c.draw("eta", probing(step_sizes<Real>(), {cost > 0 ? room / cost : 1}));
  const Coefficients<Real> coefficients{eta, alpha, beta};
  const Linearisation step(LeastAction(game.f, game.origin(), coefficients));
  check_eigenvalues(c, "roots", step, game.sig, [&](const Real& sig) {
    return polynomial_with_conjugates(Multipliers<Real>::least_action(sig, coefficients));
  });
  c.check("converges", converges(step) == (alpha > 0 && eta * cost < room));
}

}  // namespace

void add_bilinear(Catalogue& catalogue) {
  catalogue.add({"bilinear.simultaneous",
                 {simultaneous<double>, simultaneous<Real>},
                 from_json({R"({"n": 1, "sig": [1], "A": {}, "beta": -1, "eta": 1, "w_0": [1, 0], "T": 12})",
                            R"({"n": 1, "sig": [1], "A": {}, "beta": -1, "eta": 2, "w_0": [1, 0], "T": 1})"}),
                 0.5});
  catalogue.add({"bilinear.alternating.polynomial", {nullptr, alternating_roots}});
  catalogue.add({"bilinear.alternating.positive-momentum", {nullptr, positive_momentum}});
  catalogue.add({"bilinear.alternating.no-momentum", {no_momentum<double>, no_momentum<Real>}, {}, 0.5});
  catalogue.add({"bilinear.alternating.negative-momentum",
                 {nullptr, negative_momentum},
                 from_json({R"({"n": 1, "sig": [1], "A": {}, "players": "both", "eta": 0.99, "beta": -0.5})",
                            R"({"n": 1, "sig": [1], "A": {}, "players": "both", "eta": 1.01, "beta": -0.5})"})});
  catalogue.add({"bilinear.alternating.rate",
                 {nullptr, alternating_rate},
                 from_json({R"({"n": 1, "sig": [1], "A": {}, "eta": 0.001})"})});
  catalogue.add({"bilinear.exact-factors", {nullptr, exact_factors}});
  catalogue.add({"lead.bilinear", {nullptr, lead}});
  catalogue.add({"false.bilinear.simultaneous-unbounded",
                 {nullptr, simultaneous_unbounded},
                 from_json({R"({"n": 1, "sig": [1], "A": {}, "beta": -1, "eta": 1})"})});
  catalogue.add({"false.bilinear.negative-momentum-converges",
                 {nullptr, negative_momentum_converges},
                 from_json({R"({"n": 1, "sig": [1], "A": {}, "eta": 2, "beta": -0.5})",
                            R"({"n": 1, "sig": [1], "A": {}, "eta": 0.01, "beta": -1})"})});
  catalogue.add({"false.bilinear.alternating-bounded",
                 {nullptr, alternating_bounded},
                 from_json({R"({"n": 1, "sig": [1], "A": {}, "eta": 2})"})});
}

}  // namespace saddlecheck::dynamics
