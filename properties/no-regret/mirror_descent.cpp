// Regret bounds of the learners that step from their last play.
#include "saddlecheck/algorithm/mirror_descent.hpp"

#include "properties/no-regret/setups.hpp"
#include "properties/no-regret/suite.hpp"
#include "saddlecheck/analysis/regret.hpp"

namespace saddlecheck::no_regret {
namespace {

template <class S>
S squared_steps(const History<S>& history, const Norm<S>& norm) {
  return sum_over(static_cast<int>(history.size()), [&](int t) { return squared_step(history[t], norm); });
}

template <class S>
void mw(Case<S>& c, WholeClass<S>& any) {
  const bool is_whole_class = any.is_chosen();
  const int n = c.draw("n", dimensions<S>(5));
  const auto simplex = std::make_shared<Simplex<S>>(n);
  const Geometry<S> geometry{n, simplex, Curvature::quadratic, Norm<S>::l1(), is_whole_class ? &any : nullptr};
  const int T = geometry.draw_rounds(c, 40);
  const S eta = c.draw("eta", positive<S>());
  MultiplicativeWeights<S> learner(n, eta);
  const History<S> history =
      play(c, geometry, learner, T, draw_weights(c), is_whole_class ? geometry.losses() : linear_losses<S>(n));
  S spreads = 0;
  for (const Round<S>& round : history) {
    const Vector<S> g = round.loss.gradient(round.play);
    spreads += square(round.weight * (max(g) - min(g)));
  }
  const S reg = is_whole_class ? regret(history, c.draw("z", points_in(*simplex))) : regret(history, *simplex);
  c.check_le("regret", reg, log(S(n)) / eta + eta * spreads / 8);
}

template <class S>
void ogd(Case<S>& c, WholeClass<S>& any) {
  const Geometry<S> geometry = draw_euclidean(c, any);
  const Domain<S>& Z = *geometry.set;
  const int T = geometry.draw_rounds(c);
  const S eta = c.draw("eta", positive<S>());
  const Vector<S> z1 = geometry.draw_point(c, "z1", points_in(Z));
  OnlineGradientDescent<S> learner(Z, z1, eta);
  const History<S> history = play(c, geometry, learner, T, draw_weights(c), geometry.losses());
  const Vector<S> z = geometry.draw_point(c, "z", points_in(Z));
  c.check_le(
      "regret", regret(history, z),
      (sqnorm(z1 - z) - sqnorm(learner.point() - z)) / (2 * eta) + eta * squared_steps(history, geometry.norm) / 2);

  // The tuned step needs G in advance, so it gets a second run, on the linear part of each loss of the first.
  std::vector<Vector<S>> slopes;
  S G2 = 0;
  for (const Round<S>& round : history) {
    slopes.push_back(geometry.any != nullptr ? round.loss.gradient(round.play) : round.loss.slope);
    G2 = max(G2, sqnorm(slopes.back()));
  }
  const S D2 = Z.is_bounded() ? Z.squared_diameter(geometry.norm) : S(0);
  if (!(G2 * D2 > 0)) return;
  OnlineGradientDescent<S> tuned(Z, z1, sqrt(D2 / (G2 * T)));
  History<S> linear;
  for (const Vector<S>& slope : slopes) linear.push_back(play_round(tuned, S(1), Objective<S>(slope)));
  c.check_le("tuned", regret(linear, Z) / T, sqrt(D2 * G2 / T));
}

template <class S>
void ogd_any_step(Case<S>& c) {
  const int d = c.draw("d", dimensions<S>());
  const auto Z = c.draw("K", compact_sets<S>(d));
  const Geometry<S> geometry{d, Z, Curvature::none, Norm<S>::euclidean()};
  const int T = c.draw("T", rounds<S>(20));
  const S eta = c.draw("eta", positive<S>());
  OnlineGradientDescent<S> learner(*Z, c.draw("z1", points_in(*Z)), eta);
  const History<S> history = play(c, geometry, learner, T, {c, "1"}, linear_losses<S>(d));

  S G2 = 0;
  for (const Round<S>& round : history) G2 = max(G2, sqnorm(round.loss.slope));
  c.check_le("regret", regret(history, *Z) / T, sqrt(Z->squared_diameter(Norm<S>::euclidean()) * G2 / T));
}

// OMD or OMD+ on drawn losses, with a comparator z and B(z, start) - B(z, end).
template <class S>
struct MirrorRun {
  template <class Make>
  MirrorRun(Case<S>& c, WholeClass<S>& any, Make make)
      : geometry(draw_geometry(c, any)),
        phi(geometry.draw_regulariser(c, "phi", true)),
        eta(c.draw("eta", positive<S>())),
        start(geometry.draw_point(c, "start", geometry.starts())) {
    MirrorDescent<S> learner = make(*geometry.set, phi, start, eta);
    const int T = geometry.draw_rounds(c, 8);
    history = play(c, geometry, learner, T, draw_weights(c), geometry.losses());
    z = geometry.draw_point(c, "z", points_in(*geometry.set));
    progress = phi.bregman(z, start) - phi.bregman(z, learner.point());
  }

  Geometry<S> geometry;
  Objective<S> phi;
  S eta;
  Vector<S> start;
  History<S> history;
  Vector<S> z;
  S progress;
};

template <class S>
void omd(Case<S>& c, WholeClass<S>& any) {
  const MirrorRun<S> run(c, any, MirrorDescent<S>::omd);
  const S b = run.phi.modulus(run.geometry.norm);
  c.check_le("regret", regret(run.history, run.z),
             run.progress / run.eta + run.eta * squared_steps(run.history, run.geometry.norm) / (2 * b));
}

template <class S>
void omd_plus(Case<S>& c, WholeClass<S>& any) {
  const MirrorRun<S> run(c, any, MirrorDescent<S>::omd_plus);
  const Norm<S>& norm = run.geometry.norm;
  S movement = 0;
  const Vector<S>* previous = &run.start;
  for (const Round<S>& round : run.history) {
    const S divergence = run.phi.bregman(round.play, *previous);
    c.check_le("movement", run.phi.modulus(norm) * norm.squared(round.play - *previous) / 2, divergence);
    movement += divergence;
    previous = &round.play;
  }
  c.check_le("regret", regret(run.history, run.z), (run.progress - movement) / run.eta);
}

// Two experts take turns to lose, and then the first goes on losing.
std::vector<Instance> alternating_experts() {
  constexpr int alternating = 10'000;
  constexpr int T = alternating + 100;
  Instance instance = from_json({R"({"n": 2, "eta": 0.1, "weights": "1"})"})().front().set("T", T);
  for (int t = 0; t < T; ++t) {
    instance.append("loss", Datum().set("slope", Vector<Real>::unit(2, t < alternating ? t % 2 : 0)));
  }
  return {instance};
}

std::vector<Instance> alternating_slopes() {
  constexpr int T = 18;
  Instance instance =
      from_json({R"({"d": 1, "K": {"kind": "box", "lower": [-1], "upper": [1]}, "eta": 1, "z1": [0.5]})"})().front();
  instance.set("T", T);
  for (int t = 0; t < T; ++t) instance.append("loss", Datum().set("slope", Vector<Real>{t % 2 == 0 ? 1 : -1}));
  return {instance};
}

}  // namespace

void add_mirror_descent(Catalogue& catalogue) {
  catalogue.add({"regret.mw", {over_classes<double, mw>, over_classes<Real, mw>}, alternating_experts});
  catalogue.add({"regret.ogd", {over_classes<double, ogd>, over_classes<Real, ogd>}});
  catalogue.add({"regret.omd", {over_classes<double, omd>, over_classes<Real, omd>}});
  catalogue.add({"regret.omd-plus", {over_classes<double, omd_plus>, over_classes<Real, omd_plus>}});
  catalogue.add({"false.ogd.any-step", {ogd_any_step<double>, ogd_any_step<Real>}, alternating_slopes});
}

}  // namespace saddlecheck::no_regret
