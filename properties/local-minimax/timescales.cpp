// Descent-ascent in which the maximiser is gamma times as fast, near a stationary point.
#include "properties/local-minimax/setups.hpp"
#include "properties/local-minimax/suite.hpp"
#include "properties/support/complex_roots.hpp"
#include "properties/support/lyapunov.hpp"
#include "saddlecheck/algorithm/game_dynamics.hpp"
#include "saddlecheck/analysis/stability.hpp"
#include "saddlecheck/number/root_isolation.hpp"
#include "saddlecheck/number/spectrum.hpp"

namespace saddlecheck::local_minimax {
namespace {

using Square = Matrix<Real>;

Real draw_gamma(ExactCase& c) { return c.draw("gamma", positive<Real>()); }
Polynomial spectrum_at(const Hessian& h, const Real& gamma) {
  return characteristic_polynomial(gda_jacobian(h, gamma));
}
bool is_stable(const Hessian& h, const Real& gamma) { return gda_stability(h, gamma) == Stability::stable; }

bool covers(const std::vector<GammaWindow>& windows, const Real& gamma) {
  return std::ranges::any_of(windows, [&](const GammaWindow& w) { return w.from < gamma && (!w.to || gamma < *w.to); });
}

bool is_stable_for_all_large_gamma(const Hessian& h) {
  const std::vector<GammaWindow> stable = gamma_windows(h).stable;
  return !stable.empty() && !stable.back().to;
}

// Exact ends around the largest real part of a root, for a stable polynomial.
std::pair<Real, Real> abscissa_bracket(const Polynomial& p, int halvings) {
  Real high = 0;
  Real low = -p[p.degree() - 1] / p.leading();
  low *= 2;
  for (int k = 0; k < halvings || high == 0; ++k) {
    const Real middle = (low + high) / 2;
    (count_by_half_plane(p, middle).is_stable() ? high : low) = middle;
  }
  return {low, high};
}

// A P with J'P + PJ < 0, from the Cayley transform of J.
Square flow_lyapunov_matrix(const Square& J) {
  const Square I = Square::identity(J.rows());
  const Square small = 1 / (1 + sum(abs(J.entries()))) * J;
  return lyapunov_matrix((I + small) * inverse(I - small));
}

void flow_stability(ExactCase& c) {
  const KeepExact exact;
  const Cubic f = draw_cubic(c, draw_hessian(c, Signature::any, Signature::any, 2));
  const Real gamma = draw_gamma(c);
  const Square J = gda_jacobian(f.h, gamma);
  const Polynomial p = characteristic_polynomial(J);
  const HalfPlaneCounts counts = count_by_half_plane(p);
  const GammaWindows windows = gamma_windows(f.h);
  c.check("windows", covers(windows.stable, gamma) == counts.is_stable());
  if (windows.marginal && covers(*windows.marginal, gamma)) c.check("marginal", counts.on > 0 && counts.right == 0);
  if (f.size() == 2) {
    const Real A = f.h.a(0, 0), B = f.h.b(0, 0), C = f.h.c(0, 0);
    c.check("one-by-one", counts.is_stable() == (gamma * B < A && C * C > A * B));
  }
  if (p[0] == 0 || hurwitz_determinant(p) == 0) return;

  // V = z'Pz falls along the true flow near the origin. If V > 0 orbits converge, and from where V < 0 they leave.
  const Square P = flow_lyapunov_matrix(J);
  c.check("inertia", inertia(P) == Inertia{counts.left, counts.right, 0});
  const auto speeds = Entries::from(f.size(), [&](int i) { return i < f.h.n() ? Real(-1) : gamma; });
  const Square decay = -(J.transposed() * P + P * J);
  const Real least_decay = determinant(decay) / pow(sum(abs(decay.entries())), f.size() - 1);
  const Real radius = least_decay / (1 + 12 * sqnorm(f.u) * sum(abs(P * (Square::diagonal(speeds) * f.u))));
  const Entries z = radius * c.draw("z", CubeVectors(f.size()));
  const Entries velocity = Square::diagonal(speeds) * (f.h.whole() * z + 3 * square(dot(f.u, z)) * f.u);
  c.check_le("lyapunov", least_decay * sqnorm(z) / 2, -2 * dot(z, P * velocity));
}

void discrete_stability(ExactCase& c) {
  const KeepExact exact;
  const Hessian h = draw_hessian(c, Signature::any, Signature::any, 2);
  const Real gamma = draw_gamma(c);
  const Real eta = c.draw("eta", positive<Real>(0x1p-8, 1));
  const Square J = gda_jacobian(h, gamma);
  const auto step_matrix = [&](const Real& step) { return Square::identity(J.rows()) + step * J; };
  const auto contracts = [&](const Real& step) {
    return count_by_circle(characteristic_polynomial(step_matrix(step))).is_stable();
  };

  const Entries z = c.draw("z", vectors<Real>(J.rows()));
  const QuadraticPayoff<Real> f(h.a, h.c, -h.b);
  SimultaneousGda<Real> method(f, z, {eta, gamma * eta});
  method.step();
  c.check_eq("step", method.point(), step_matrix(eta) * z);
  if (!is_stable(h, gamma)) return c.check("needs-stable-flow", !contracts(eta));

  // -2 Re(lam) / |lam|^2 = -2 Re(1/lam)
  const Polynomial reciprocals = characteristic_polynomial(inverse(J));
  c.check("threshold", contracts(eta) == count_by_half_plane(reciprocals, -eta / 2).is_stable());
  const auto [low, high] = abscissa_bracket(reciprocals, 12);
  c.check("below", contracts(-2 * high));
  c.check("above", !contracts(-2 * low));
}

void nash_is_stable(ExactCase& c) {
  const KeepExact exact;
  Hessian h = draw_hessian(c, Signature::nonnegative, Signature::nonpositive, 2);
  const Real gamma = draw_gamma(c);
  const Real mu = c.draw("mu", positive<Real>(0x1p-3, 8));
  h.a = h.a + mu * Square::identity(h.n());
  h.b = h.b - mu / gamma * Square::identity(h.m());
  const Polynomial p = spectrum_at(h, gamma);
  const bool is_fast = count_by_half_plane(p, -mu).right == 0;
  c.check("abscissa", is_fast);
  if (is_fast) c.check_le("rate", mu, -abscissa_bracket(p, 16).first);
}

Real gamma_zero(const Hessian& h) { return squared_operator_norm(h.response()); }

void infinity(ExactCase& c) {
  const KeepExact exact;
  const Hessian h = draw_by_schur(c, Signature::invertible, Signature::invertible);
  const Real gamma = exact_above(gamma_zero(h)) + c.draw("excess", positive<Real>(0x1p-20, 64));
  const Square J = gda_jacobian(h, gamma);
  const Square S = h.schur();
  const HalfPlaneCounts counts = count_by_half_plane(characteristic_polynomial(J));
  c.check("hyperbolic", counts.on == 0);
  c.check_eq("unstable-count", counts.right, inertia(S).negative + inertia(h.b).positive);
  c.check("stable", counts.is_stable() == is_strict_minimax(h));

  const Entries x = c.draw("x", vectors<Real>(h.n()));
  const Entries w = c.draw("w", vectors<Real>(h.m()));
  const Entries velocity = J * concatenate(x, w + h.response() * x);
  const Entries dx = velocity.segment(0, h.n());
  const Entries dw = velocity.segment(h.n(), h.m()) - h.response() * dx;
  c.check_eq("derivative", dot(S * x, dx) - dot(h.b * w, dw),
             sqnorm(h.c * w) - sqnorm(S * x) - gamma * sqnorm(h.b * w));
  c.check_le("coupling", sqnorm(h.c * w), gamma * sqnorm(h.b * w));
}

void infinity_degenerate(ExactCase& c) {
  const Hessian h = draw_hessian(c);
  const bool is_eventually_stable = is_stable_for_all_large_gamma(h);
  if (is_strict_minimax(h)) c.check("strict", is_eventually_stable);
  if (is_eventually_stable) c.check("concave", is_positive_semidefinite(-h.b));
  if (is_eventually_stable && determinant(h.b) != 0) c.check("schur", is_strict_minimax(h));

  const Real k = c.draw("k", positive<Real>());
  const Formula x = Formula::variable(0);
  const Formula y = Formula::variable(1);
  c.check("minimax-but-unstable", verdicts_at(k * x * y - x * x, 1, Point(2)).minimax.answer == Ruling::yes &&
                                      gda_stability(scalar_hessian(-2, 0, k), draw_gamma(c)) == Stability::unstable);
  c.check("stable-but-not-minimax",
          verdicts_at(x * x / 2 + k * x * y + pow(y, 4), 1, Point(2)).minimax.answer == Ruling::no &&
              is_stable_for_all_large_gamma(scalar_hessian(1, 0, k)));
}

void threshold(ExactCase& c) {
  const KeepExact exact;
  const Hessian h = draw_by_schur(c, Signature::positive, Signature::negative, 2);
  // Straight from the definition, and so independent of `gamma_windows`.
  const auto nodes = Entries::from(h.m() * (h.n() + h.m()), [](int k) { return k; });
  const Polynomial H =
      interpolate(nodes, nodes.map([&](const Real& at) { return hurwitz_determinant(spectrum_at(h, at)); }));
  std::vector<RealRoot> roots = positive_roots(H);
  if (!roots.empty()) roots.back().refine(Precision::bits() / 4);
  const Real last = roots.empty() ? Real(0) : roots.back().value();

  c.check("stable-above", is_stable(h, exact_above(last) + c.draw("excess", positive<Real>(0x1p-20, 64))));
  if (last.is_exact() && last > 0) c.check("marginal", gda_stability(h, last) == Stability::marginal);
  const std::vector<GammaWindow> stable = gamma_windows(h).stable;
  c.check("last-window", !stable.empty() && !stable.back().to && is_equal(stable.back().from, last) != Truth::no);
  c.check_le("bound", last, gamma_zero(h));
  if (h.n() + h.m() == 2) c.check_eq("one-by-one", last, max(h.a(0, 0) / h.b(0, 0), 0));
}

Real distance_to_nearest(const Complex<Real>& z, const Entries& reals) {
  return min(reals.map([&](const Real& real) { return (z - real).modulus(); }));
}

// With one variable each the bound can be an equality, so the two real eigenvalues are taken in closed form.
std::vector<RootDisc> eigenvalue_discs(const Polynomial& p) {
  if (p.degree() > 2) return root_discs(p);
  const Real spread = sqrt(square(p[1]) - 4 * p[0]);
  return {{(spread - p[1]) / 2, 0}, {-(spread + p[1]) / 2, 0}};
}

void eigenvalues(ExactCase& c) {
  const KeepExact exact;
  const Hessian h = draw_by_schur(c, Signature::any, Signature::invertible, 2);
  const int n = h.n();
  const Square S = h.schur();
  const Square KS = h.response() * S;
  const Square KC = h.response() * h.c;
  const Real e = operator_norm(Square::from(n + h.m(), n + h.m(), [&](int i, int j) {
    return i < n ? (j < n ? Real(0) : -h.c(i, j - n)) : (j < n ? KS(i - n, j) : KC(i - n, j - n));
  }));
  const Entries slow = -symmetric_eigenvalues(S);
  const Entries of_b = symmetric_eigenvalues(h.b);
  const Real b = min(abs(of_b));
  const Real radius = max(abs(slow)) + e;
  const Real excess = c.draw("excess", positive<Real>(0x1p-6, 0x1p10));
  const Real gamma = exact_above((radius + e) / b, 20) + excess;

  const Polynomial p = spectrum_at(h, gamma);
  // Any circle between the two groups of eigenvalues holds the same ones.
  const Real between = exact_above(radius + b * excess / 1024, Precision::bits() / 4);
  c.check("separated", count_by_circle(p, between) == CircleCounts{n, 0, h.m()});
  for (const auto& [z, error] : eigenvalue_discs(p)) {
    if (is_less(z.modulus() + error, between) == Truth::yes) {
      c.check_le("radius", z.modulus() - error, radius);
      c.check_le("slow", distance_to_nearest(z, slow) - error,
                 operator_norm(h.c) * operator_norm(KS) / (gamma * b - operator_norm(KC) - z.modulus() - error));
    } else if (is_less(between, z.modulus() - error) == Truth::yes) {
      c.check_le("fast", distance_to_nearest(z, gamma * of_b) - error, e);
    }
  }
}

void fixed_gamma(ExactCase& c) {
  const KeepExact exact;
  const Real gamma = draw_gamma(c);
  const auto is_minimax = [](const Hessian& h) { return Cubic(h).verdicts().minimax.answer; };
  const Hessian first = scalar_hessian(-2 * gamma, -1, 1 + 2 * gamma);
  c.check("i-minimax", is_strict_minimax(first));
  c.check("i-unstable", count_by_half_plane(spectrum_at(first, gamma), gamma / 2).on == 2);
  const Hessian second = scalar_hessian(2 * gamma, 1, 1 + 2 * gamma);
  c.check("ii-stable", count_by_half_plane(spectrum_at(second, gamma), -gamma / 2).on == 2);
  c.check("ii-not-minimax", is_minimax(second) == Ruling::no);
  const Hessian both{Square::diagonal({2 * gamma, -gamma / 2}), Square::diagonal({1, -1}),
                     Square::diagonal({1 + 2 * gamma, 1 + gamma})};
  c.check("iii-stable", is_stable(both, gamma));
  c.check("iii-not-minimax", is_minimax(both) == Ruling::no && is_minimax({-both.b, -both.a, -both.c}) == Ruling::no);
}

// Adding s I to A and taking s I / gamma from B moves every eigenvalue left by s. So an unstable draw is moved until it
// is only just stable, which is where the bounds are closest.
Hessian draw_stable(ExactCase& c, const Real& gamma) {
  Hessian h = draw_hessian(c, Signature::any, Signature::any, 2);
  const Square J = gda_jacobian(h, gamma);
  const Polynomial p = characteristic_polynomial(J);
  if (count_by_half_plane(p).is_stable()) return h;
  Real low = 0;
  Real high = 1 + sum(abs(J.entries()));
  for (int halvings = 0; halvings < 16; ++halvings) {
    const Real middle = (low + high) / 2;
    (count_by_half_plane(p, middle).is_stable() ? high : low) = middle;
  }
  return {h.a + high * Square::identity(h.n()), h.b - high / gamma * Square::identity(h.m()), h.c};
}

void finite_gamma(ExactCase& c) {
  const KeepExact exact;
  const Real gamma = draw_gamma(c);
  const Hessian h = draw_stable(c, gamma);
  const int N = h.n() + h.m();
  const Real steepest = max(symmetric_eigenvalues(h.b));
  c.check_le("maximiser", steepest, sqrt(2 * (N - 1) * sqnorm(h.c.entries()) / (N * gamma)));
  const Real e = is_positive_definite(-h.b) ? c.draw("e", at_least<Real>(0))
                                            : exact_above(steepest, 30) + c.draw("excess", positive<Real>(0x1p-12, 4));
  c.check("minimiser",
          is_strict_minimax({h.a + gamma * e * Square::identity(h.n()), h.b - e * Square::identity(h.m()), h.c}));
}

void finite_gamma_rate(ExactCase& c) {
  const KeepExact exact;
  const Real gamma = draw_gamma(c);
  const Hessian h = draw_stable(c, gamma);
  c.check_le("maximiser", max(symmetric_eigenvalues(h.b)), operator_norm(h.a) / gamma);
}

void spectral_radius_test(ExactCase& c) {
  const Hessian h = draw_hessian(c);
  const Polynomial p = spectrum_at(h, draw_gamma(c));
  c.assume(count_by_circle(p).is_stable(), "a spectral radius below 1");
  c.check("stable", count_by_half_plane(p).right == 0);
}

void infinity_equality(ExactCase& c) {
  const Hessian h = draw_hessian(c);
  c.check("same", (Cubic(h).verdicts().minimax.answer == Ruling::yes) == is_stable_for_all_large_gamma(h));
}

void fixed_gamma_equality(ExactCase& c) {
  const Hessian h = draw_hessian(c, Signature::any, Signature::invertible);
  c.assume(is_nondegenerate(h), "non-degeneracy");
  c.check("same", is_strict_minimax(h) == is_stable(h, draw_gamma(c)));
}

// Windows open where the maximiser has two timescales of its own, so b is drawn large.
void monotone_in_gamma(ExactCase& c) {
  const Real a = c.draw("a", positive<Real>(1, 8));
  const Real b = c.draw("b", positive<Real>(16, 256));
  const Hessian h{Square::diagonal({-1, -a}), Square::diagonal({-1, -b}),
                  c.draw("C", SmallIntegerMatrices{{2, 2}, 30})};
  c.assume(is_strict_minimax(h), "strict local minimax");
  const GammaWindow first = gamma_windows(h).stable.at(0);
  const Real slower = first.to ? exact_below((first.from + *first.to) / 2) : exact_above(first.from) + 1;
  const Real faster = first.to ? exact_above(*first.to) : 2 * slower;
  c.check("monotone", !is_stable(h, slower) || is_stable(h, faster));
}

}  // namespace

void add_timescales(Catalogue& catalogue) {
  add_exact(catalogue, "gda.flow.stability", flow_stability);
  add_exact(catalogue, "gda.discrete.stability", discrete_stability);
  add_exact(catalogue, "gda.nash.stable", nash_is_stable,
            {R"({"n": 1, "m": 1, "A": [[0]], "B": [[0]], "C": [[0]], "gamma": 1, "mu": 1})"});
  add_exact(catalogue, "gda.infinity", infinity,
            {R"({"n": 1, "m": 1, "S": [[1]], "B": [[-1]], "C": [[1]], "excess": 1e-6, "x": [0], "w": [1]})"});
  add_exact(catalogue, "gda.infinity.degenerate", infinity_degenerate);
  add_exact(
      catalogue, "gda.threshold.exact", threshold,
      {R"({"n": 1, "m": 1, "S": [["2.000001e-6"]], "B": [[-1]], "C": [["1.000001"]], "excess": 1e-9})",
       R"({"n": 2, "m": 2, "S": [[25.25, 8.75], [8.75, 3.25]], "B": [[-1, 0], [0, -20]], "C": [[5, -5], [2, 5]], "excess": 1e-9})"});
  add_exact(catalogue, "gda.eigenvalues", eigenvalues,
            {R"({"n": 1, "m": 1, "S": [[0]], "B": [[-1]], "C": [[100]], "excess": 1})"});
  add_exact(catalogue, "gda.fixed-gamma", fixed_gamma, {R"({"gamma": 0.1})", R"({"gamma": 1})", R"({"gamma": 7})"});
  add_exact(catalogue, "gda.finite-gamma", finite_gamma,
            {R"({"gamma": 1, "n": 1, "m": 1, "A": [[1]], "B": [[0.999]], "C": [[1]], "excess": 1e-6})"});
  catalogue.add({"false.flow.spectral-radius",
                 {nullptr, spectral_radius_test},
                 from_json({R"({"n": 1, "m": 1, "A": [[-0.5]], "B": [[0.5]], "C": [[0]], "gamma": 1})"})});
  add_exact(catalogue, "false.gda.infinity-equality", infinity_equality,
            {R"({"n": 1, "m": 1, "A": [[-2]], "B": [[0]], "C": [[1]]})"});
  add_exact(catalogue, "false.gda.fixed-gamma", fixed_gamma_equality,
            {R"({"n": 1, "m": 1, "A": [[-2]], "B": [[-1]], "C": [[3]], "gamma": 1})"});
  add_exact(catalogue, "false.gda.finite-gamma-rate", finite_gamma_rate,
            {R"({"gamma": 1, "n": 1, "m": 2, "A": [[0]], "B": [[1, 0], [0, -2]], "C": [[2, 2]]})"});
  catalogue.add({"false.gda.monotone-gamma",
                 {nullptr, monotone_in_gamma},
                 from_json({R"({"a": 2, "b": 20, "C": [[5, -5], [2, 5]]})"})});
}

}  // namespace saddlecheck::local_minimax
