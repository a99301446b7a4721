// The two-sided PL condition, and alternating descent-ascent under it.
#include "properties/pl-hidden/runs.hpp"
#include "properties/pl-hidden/suite.hpp"
#include "saddlecheck/number/precision.hpp"

namespace saddlecheck::pl_hidden {
namespace {

// A game and a point w = (x, y).
template <class S>
struct TwoSided {
  explicit TwoSided(Case<S>& c) {
    int n = 1;
    int m = 1;
    if (c.draw("game", one_of<S>({"quadratic", "sine"})) == "sine") {
      f = std::make_unique<SinePlGame<S>>();
    } else {
      n = c.draw("n", sizes<S>());
      m = c.draw("m", sizes<S>());
      PlFunction<S> p = draw_quadratic(c, n, true, {"A", "U", "x*"});
      PlFunction<S> q = draw_quadratic(c, m, true, {"B", "V", "y*"});
      f = std::make_unique<QuadraticPlGame<S>>(std::move(p), c.draw("K", moderate_matrices<S>(n, m)), std::move(q));
    }
    x = c.draw("x", vectors<S>(n));
    y = c.draw("y", vectors<S>(m));
    constants = f->constants();
  }

  Vector<S> w() const { return concatenate(x, y); }
  S g(const Vector<S>& at) const { return f->payoff(at, f->best_response(at, y)); }
  Vector<S> g_gradient(const Vector<S>& at) const { return f->x_gradient(at, f->best_response(at, y)); }

  std::unique_ptr<const TwoSidedPlGame<S>> f;
  TwoSidedConstants<S> constants;
  Vector<S> x;
  Vector<S> y;
};

// A stationary point passes every test against any rivals; any other point fails each of them, against a named rival.
void equivalence(Case<Real>& c) {
  const KeepExact exact;
  const TwoSided<Real> at(c);
  const TwoSidedPlGame<Real>& f = *at.f;
  const Vector<Real> saddle = f.nearest_saddle(at.w());
  c.check_eq("exists", f(saddle), Vector<Real>(saddle.size()));

  const std::string_view place =
      c.draw("place", one_of<Real>({"anywhere", "saddle", "best response", "x of a saddle"}));
  const Vector<Real> x = place == "saddle" || place == "x of a saddle" ? f.x_part(saddle) : at.x;
  const Vector<Real> y = place == "saddle" || place == "best response" ? f.best_response(x, at.y) : at.y;
  const Vector<Real> w = concatenate(x, y);
  const Real value = f.payoff(x, y);
  if (sqnorm(f(w)) == 0) {
    c.check_le("saddle", f.payoff(x, at.y), value);
    c.check_le("saddle", value, f.payoff(at.x, y));
    c.check_le("minimax", value, at.g(at.x));
    c.check_eq("potential", f.gaps(w).potential(), 0);
  } else {
    const Vector<Real> rivals = w - f(w) / exact_above(at.constants.l);
    c.check_lt("not-saddle", f.payoff(f.x_part(rivals), y), f.payoff(x, f.y_part(rivals)));
    c.check_lt("not-minimax", 0, max(at.g(x) - value, value - at.g(f.x_part(saddle))));
    c.check_lt("positive-potential", 0, f.gaps(w).potential());
  }
}

template <class S>
void check_max_smoothness(Case<S>& c, const TwoSided<S>& at, const Vector<S>& h, int divisor) {
  const auto& [l, mu1, mu2] = at.constants;
  c.check_le("smooth", norm(at.g_gradient(at.x + h) - at.g_gradient(at.x)),
             (l + square(l) / (divisor * mu2)) * norm(h));
}

template <class S>
void max_function(Case<S>& c) {
  const TwoSided<S> at(c);
  const Vector<S> h = c.draw("h", vectors<S>(at.x.size()));
  c.check_le("maximiser", at.f->payoff(at.x, at.y), at.g(at.x));
  // In both families g is quadratic, so a central difference is its derivative.
  c.check_eq("gradient", at.g(at.x + h) - at.g(at.x - h), 2 * dot(at.g_gradient(at.x), h));
  check_max_smoothness(c, at, h, 1);
  c.check_le("pl", 2 * at.constants.mu1 * at.g(at.x), sqnorm(at.g_gradient(at.x)));
}

template <class S>
void max_smoothness(Case<S>& c) {
  const TwoSided<S> at(c);
  check_max_smoothness(c, at, c.draw("h", vectors<S>(at.x.size())), 2);
}

template <class S>
void contraction(Case<S>& c) {
  const TwoSided<S> at(c);
  check_alternating_step(c, *at.f, at.w());

  const auto& [l, mu1, mu2] = at.constants;
  const S share = mu1 * square(mu2) / (36 * l * square(l));
  const int T = c.draw("T", steps<S>(8));
  AlternatingGda<S> method(*at.f, at.w(), at.constants.largest_steps());
  method.run(T);
  check_decrement(c, "rate", 1 - pow(1 - share, S(T)), at.f->gaps(at.w()).potential(),
                  at.f->gaps(method.point()).potential());
}

template <class S>
void path_length(Case<S>& c) {
  const TwoSided<S> at(c);
  const TwoSidedPlGame<S>& f = *at.f;
  AlternatingGda<S> method(f, at.w(), draw_alternating_steps(c, at.constants));
  Odometer<S> walked;
  for (int t = c.draw("T", steps<S>(32)); t > 0; --t) {
    method.step();
    walked.add(f, method.velocity());
  }
  // The rest of the path is at least the way to the nearest saddle.
  walked.add(f, f.nearest_saddle(method.point()) - method.point());
  walked.check_within(c, at.constants.path_lengths(f.gaps(at.w())));
}

template <class S>
void initial_potential(Case<S>& c) {
  const TwoSided<S> at(c);
  const auto& [l, mu1, mu2] = at.constants;
  const PlGaps<S> gaps = at.f->gaps(at.w());
  const S p = norm(at.f->x_gradient(at.x, at.y));
  const S q2 = sqnorm(at.f->y_gradient(at.x, at.y));
  c.check_le("inner-gap", gaps.inner, q2 / (2 * mu2));
  c.check_le("potential", gaps.potential(), square(p + l * sqrt(q2) / mu2) / (2 * mu1) + q2 / (20 * mu2));
}

}  // namespace

void add_two_sided(Catalogue& catalogue) {
  catalogue.add({"pl2.equivalence", {nullptr, equivalence}});
  catalogue.add({"pl2.max-function", {max_function<double>, max_function<Real>}});
  catalogue.add({"pl2.altgda.contraction", {contraction<double>, contraction<Real>}});
  catalogue.add({"pl2.altgda.path-length", {path_length<double>, path_length<Real>}});
  catalogue.add({"pl2.potential.initial", {initial_potential<double>, initial_potential<Real>}});
  catalogue.add({"false.pl2.max-smoothness", {max_smoothness<double>, max_smoothness<Real>}, from_json({R"({
    "game": "quadratic", "n": 1, "m": 1, "A": [1], "U": [[1]], "x*": [0], "B": [1], "V": [[1]], "y*": [0], "K": [[1]],
    "x": [0], "y": [0], "h": [1]})"})});
}

}  // namespace saddlecheck::pl_hidden
