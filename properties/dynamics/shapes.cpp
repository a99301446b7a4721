// Momentum that is tuned to the shape of the spectrum.
#include "properties/dynamics/setups.hpp"
#include "properties/dynamics/suite.hpp"
#include "properties/support/multipliers.hpp"

namespace saddlecheck::dynamics {
namespace {

template <class S>
struct PointsOfEllipse {
  Spectrum<S> spectrum;
  bool touches_boundary = false;
};

// "turn" runs along the upper boundary from its left end to its right, and "depth" from the centre to the boundary.
template <class S>
PointsOfEllipse<S> draw_points(Case<S>& c, const Ellipse<S>& E) {
  PointsOfEllipse<S> points;
  for (int k = c.draw("k", mode_counts<S>(2)); k > 0; --k) {
    const S u = c.draw_next("turn", reals<S>(-1, 1));
    const S depth = c.draw_next("depth", probing(reals<S>(0, 1), {1}));
    const S scale = depth / (1 + square(u));
    points.spectrum.values.emplace_back(E.c + E.a * scale * 2 * u, E.b * scale * (1 - square(u)));
    points.touches_boundary |= depth == 1;
  }
  return points;
}

// |e_t| <= (1 + (1 + r) t) r^t |e_0|, for a solution at the origin.
template <class S>
void check_run(Case<S>& c, Dynamics<S>&& method, const S& r) {
  const S distance = norm(method.point());
  const int T = c.draw("T", rounds<S>(10));
  for (int t = 1; t <= T; ++t) {
    method.step();
    c.check_le("iterates", norm(method.point()), (1 + (1 + r) * t) * pow(r, S(t)) * distance);
  }
}

template <class S>
void check_tuning(Case<S>& c, const Ellipse<S>& E) {
  c.check("negative-momentum", (E.momentum() < 0) == (E.b > E.a));
  if (E.a == E.b) c.check_eq("plain-gda", Vector<S>{E.step(), E.momentum()}, Vector<S>{1 / E.c, 0});
  if (E.b != 0) return;
  const S low = sqrt(E.c - E.a);
  const S high = sqrt(E.c + E.a);
  c.check_eq("heavy-ball", Vector<S>{E.step(), E.momentum()},
             Vector<S>{4 / square(high + low), square((high - low) / (high + low))});
}

template <class S>
void ellipse(Case<S>& c) {
  const Ellipse<S> E = draw_shape(c).ellipse;
  const S r = E.rate();
  const PointsOfEllipse<S> points = draw_points(c, E);
  const AffineOperator<S> v(draw_rotated(c, points.spectrum.blocks()));
  const Vector<S> start = c.draw("e_0", non_zero_vectors<S>(v.matrix.rows()));
  const SimultaneousGda<S> tuned(v, start, E.step(), E.momentum());
  SpectralChecks<S>(c, SimultaneousGda(tuned)).check("radius", [&](const Linearisation& step) {
    const CircleCounts counts = step.against_circle(to_real(square(r)));
    return counts.outside == 0 && (counts.on > 0 || !points.touches_boundary);
  });
  check_run(c, SimultaneousGda(tuned), r);
  check_tuning(c, E);

  const S eta = c.draw("eta", probing(step_sizes<S>(), {E.step()}));
  const S beta = c.draw("beta", probing(any_real<S>(1), {E.momentum()}));
  const Spectrum<S> vertices{{E.c - E.a, E.c + E.a, {E.c, E.b}}};
  c.check_le("optimal", square(r), max(vertices.map([&](const Complex<S>& lam) {
               return Multipliers<S>::simultaneous(lam, eta, beta).squared_radius();
             })));
}

// A lam with lam (1 - eta lam) = image, for Im image >= 0; `side` is 1 or -1 and picks between the two.
template <class S>
Complex<S> preimage(const Complex<S>& image, const S& eta, int side) {
  const Complex<S> z = S(1) - 4 * eta * image;
  const Complex<S> root(sqrt(max((z.modulus() + z.re) / 2, S(0))), -sqrt(max((z.modulus() - z.re) / 2, S(0))));
  return 1 / (2 * eta) * (S(1) - S(side) * root);
}

template <class S>
S squared_radius_with(const Spectrum<S>& spectrum, const Coefficients<S>& coefficients) {
  return max(spectrum.map([&](const Complex<S>& lam) {
    return Multipliers<S>::extragradient_momentum(lam, coefficients).squared_radius();
  }));
}

template <class S>
void extragradient_momentum_on_bilinear(Case<S>& c) {
  const Bilinear<S> game = draw_bilinear(c, 3);
  const Ellipse<S> E = Ellipse<S>::around_bilinear(game.smin, game.smax);
  const Coefficients<S> coefficients{1 / game.smin, E.step(), E.momentum()};
  Spectrum<S> spectrum;
  for (const S& sig : game.sig) spectrum.values.emplace_back(0, sig);
  c.check_eq("bilinear-radius", squared_radius_with(spectrum, coefficients), square(E.rate()));
  c.check_le("bilinear-rate", game.smin / (6 * game.smax), 1 - E.rate());
  check_run(c, ExtragradientMomentum(game.f, game.draw_start(c), coefficients), E.rate());
}

template <class S>
void extragradient_momentum(Case<S>& c) {
  if (c.draw("game", one_of<S>({"bilinear", "any"})) == "bilinear") return extragradient_momentum_on_bilinear(c);
  const Ellipse<S> E = draw_shape(c).ellipse;
  const Coefficients<S> coefficients{c.draw("eta", step_sizes<S>()), E.step(), E.momentum()};
  PointsOfEllipse<S> points = draw_points(c, E);
  for (Complex<S>& lam : points.spectrum.values) {
    lam = preimage(lam, coefficients.eta, c.draw_next("root", one_of<S>({"left", "right"})) == "left" ? 1 : -1);
  }
  const S squared_radius = squared_radius_with(points.spectrum, coefficients);
  c.check_le("radius", squared_radius, square(E.rate()));
  if (points.touches_boundary) c.check_eq("boundary", squared_radius, square(E.rate()));
  const AffineOperator<S> v(draw_rotated(c, points.spectrum.blocks()));
  const Vector<S> start = c.draw("e_0", non_zero_vectors<S>(v.matrix.rows()));
  check_run(c, ExtragradientMomentum(v, start, coefficients), E.rate());
}

template <class S>
void accelerated(Case<S>& c) {
  const Bilinear<S> game = draw_bilinear(c, 3);
  const FieldDifference<S> F(game.f, c.draw("eta", step_sizes<S>()));
  const Vector<S> start = game.draw_start(c);
  c.check_eq("difference", F(start), game.f.hamiltonian_gradient(start));
  const S total = game.smax + game.smin;
  const S q = (game.smax - game.smin) / total;
  check_run(c, SimultaneousGda(F, start, 4 / square(total), square(q)), q);
}

}  // namespace

void add_shapes(Catalogue& catalogue) {
  catalogue.add({"shape.ellipse",
                 {ellipse<double>, ellipse<Real>},
                 from_json({R"({
    "W": 1, "r": 0.5, "d": 1, "k": 1, "turn": [1], "depth": [1], "Q": [[1]], "e_0": [1], "T": 8,
    "eta": 2, "beta": 0.25})"}),
                 0.5});
  catalogue.add(
      {"shape.extragradient-momentum", {extragradient_momentum<double>, extragradient_momentum<Real>}, {}, 0.25});
  catalogue.add({"bilinear.accelerated",
                 {accelerated<double>, accelerated<Real>},
                 from_json({R"({"n": 2, "sig": [3, 1], "A": {}, "eta": 1, "w_0": [1, 0, 0, 0], "T": 8})"}),
                 0.5});
}

}  // namespace saddlecheck::dynamics
