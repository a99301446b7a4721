// Global minimax points, and functions that have no local one.
#include "properties/local-minimax/setups.hpp"
#include "properties/local-minimax/suite.hpp"
#include "saddlecheck/analysis/matrix_game.hpp"
#include "saddlecheck/claim/classes/sets.hpp"

namespace saddlecheck::local_minimax {
namespace {

Formula x_variable() { return Formula::variable(0); }
Formula y_variable() { return Formula::variable(1); }
Real value_at(const Formula& f, const Formula& x, const Formula& y) { return exact_value_of(substitute(f, {x, y})); }

Matrix<Real> draw_table(ExactCase& c) {
  const Integers<Real> sizes{1, 50, 4};
  const int n = c.draw("n", sizes);
  const int m = c.draw("m", sizes);
  return c.draw("M", WholeMatrices{{n, m}});
}

void weak_duality(ExactCase& c) {
  const Matrix<Real> M = draw_table(c);
  const auto g = Entries::from(M.rows(), [&](int i) { return max(M.row(i)); });
  const auto h = Entries::from(M.columns(), [&](int j) { return min(M.column(j)); });
  c.check_le("weak", max(h), min(g));
  for (int i = 0; i < M.rows(); ++i) {
    for (int j = 0; j < M.columns(); ++j) {
      const bool is_nash = g[i] <= M(i, j) && M(i, j) <= h[j];
      c.check("nash-points", is_nash == (max(h) == min(g) && g[i] == min(g) && h[j] == max(h)));
      if (is_nash) c.check_eq("nash-is-minimax", M(i, j), min(g));
    }
  }
}

void sion(ExactCase& c) {
  const Matrix<Real> M = draw_table(c);
  const Real bend = c.draw("k", at_least<Real>(0));
  const auto f = [&](const Entries& p, const Entries& q) {
    const Real payoff = dot(p, M * q);
    return payoff + bend * pow(payoff, 3);
  };
  const Simplex<Real> rows(M.rows());
  const Simplex<Real> columns(M.columns());
  const MatrixGameSolution nash = solve_matrix_game(M);
  c.check_eq("either-order", nash.value, -solve_matrix_game(-M.transposed()).value);
  c.check_le("maximiser", f(nash.row, c.draw("q", points_in(columns))), f(nash.row, nash.column));
  c.check_le("minimiser", f(nash.row, nash.column), f(c.draw("p", points_in(rows)), nash.column));
}

void global_exists(ExactCase& c) {
  const KeepExact exact;
  const Cubic f(draw_by_schur(c, Signature::positive, Signature::negative));
  const Entries x = c.draw("x", vectors<Real>(f.h.n()));
  const Entries y = c.draw("y", vectors<Real>(f.h.m()));
  const Real g = dot(x, f.h.schur() * x) / 2;
  c.check_eq("attained", f(x, f.h.response() * x), g);
  c.check_le("maximum", f(x, y), g);
  c.check_le("global", 0, g);
  if (sqnorm(y) > 0) c.check_lt("one-maximiser", f(Real(0) * x, y), 0);
  c.check("local", f.verdicts().minimax.answer == Ruling::yes);
}

// x + y = quarter pi/2 + 2 k pi
Point on_sine_line(ExactCase& c, int quarter) {
  const Real x = c.draw("x", any_real<Real>());
  const int k = c.draw("k", Integers<Real>{0, max_rounds, 5});
  return {{x}, {(Real(quarter) / 2 + 2 * k) * Formula::pi() - x}};
}

void nash_nonexistence(ExactCase& c) {
  const Formula f = sin(x_variable() + y_variable());
  const bool is_crest = c.draw("line", one_of<Real>({"crest", "trough"})) == "crest";
  const Point point = on_sine_line(c, is_crest ? 1 : -1);
  const Real step = c.draw("step", any_real<Real>());
  const Real here = value_at(f, point[0].value, point[1].value);
  const Real nearby = value_at(f, point[0].value + step, point[1].value);
  c.check_eq("value", here, is_crest ? 1 : -1);
  c.check_le("extreme", is_crest ? nearby : here, is_crest ? here : nearby);

  const Verdicts verdicts = verdicts_at(f, 1, point);
  c.check("no-nash",
          verdicts.nash.answer == Ruling::no && verdicts_at(f, 1, {point[0], {step}}).nash.answer == Ruling::no);
  c.check("minimax", verdicts.minimax.answer == (is_crest ? Ruling::yes : Ruling::no));
}

void sine_offsets(ExactCase& c) {
  const MinimaxProblem problem(sin(x_variable() + y_variable()), 1, 1);
  c.check_le("minimum-in-x", 0, LocalExpansion(problem, on_sine_line(c, 1)).hessian()(0, 0));
}

void minimax_nonexistence(ExactCase& c) {
  const Real scale = c.draw("k", positive<Real>());
  const Formula f = scale * (pow(y_variable(), 2) - 2 * x_variable() * y_variable());
  const Real x = c.draw("x", reals<Real>(-1, 1));
  const Real y = c.draw("y", reals<Real>(-1, 1));
  const Real g = scale * (1 + 2 * abs(x));
  c.check_le("maximum", value_at(f, x, y), g);
  c.check_eq("attained", max(value_at(f, x, 1), value_at(f, x, -1)), g);
  c.check_le("max-min", value_at(f, sign(y), y), 0);

  const std::vector<Bounds> box{{-1, 1}, {-1, 1}};
  Candidates candidates = find_candidates(MinimaxProblem(f, 1, 1), box);
  c.check("search", candidates.is_complete() && candidates.points.size() == 3);
  candidates.points.push_back(point_in(box, {x, y}));
  for (const Point& point : candidates.points) c.check("none", verdicts_at(f, 1, point).minimax.answer == Ruling::no);
}

// a x y - cos y on [-1, 1] x [-2 pi, 2 pi]
Formula tilted_cosine(const Real& a) { return a * x_variable() * y_variable() - cos(y_variable()); }
Verdicts verdicts_on_crest(const Formula& f, int side) {
  const Formula pi = Formula::pi();
  return verdicts_at(f, 1, point_in({{-1, 1}, {-2 * pi, 2 * pi}}, {0, side * pi}));
}

void global_not_local(ExactCase& c) {
  const Formula f = tilted_cosine(Real(1) / 5);
  const Formula pi = Formula::pi();
  const Real x = c.draw("x", reals<Real>(-1, 1));
  const Real y = c.draw("y", reals<Real>(-2 * Real::pi(), 2 * Real::pi()));
  c.check_eq("reply", max(value_at(f, x, pi), value_at(f, x, -pi)), 1 + Real::pi() * abs(x) / 5);
  c.check_le("at-zero", value_at(f, 0, y), 1);
  for (const int side : {1, -1}) {
    c.check_eq("slope", value_at(gradient(f, 2)[0], 0, side * pi), side * Real::pi() / 5);
    c.check("not-local", verdicts_on_crest(f, side).minimax.answer == Ruling::no);
  }
}

// For every a, (0, pi) is a global minimax point.
void global_is_local(ExactCase& c) {
  c.check("local", verdicts_on_crest(tilted_cosine(c.draw("a", any_real<Real>(1))), 1).minimax.answer != Ruling::no);
}

// The reply y = r x earns the same against every x, and so does x = r y against every y.
template <class S>
void sion_without_compactness(Case<S>& c) {
  const auto f = [](const S& x, const S& y) { return y / (x + y); };
  const S r = c.draw("r", at_least<S>(1));
  const S x = c.draw("x", at_least<S>(1));
  const S y = c.draw("y", at_least<S>(1));
  c.check_le("no-gap", f(x, r * x), f(r * y, y));
}

}  // namespace

void add_global(Catalogue& catalogue) {
  catalogue.add({"minimax.weak-duality",
                 {nullptr, weak_duality},
                 from_json({R"({"n": 2, "m": 2, "M": [[2, 1], [3, 4]]})"}),
                 0.1});
  catalogue.add({"minimax.sion", {nullptr, sion}, {}, exact_effort});
  catalogue.add({"minimax.global.exists", {nullptr, global_exists}, {}, exact_effort});
  catalogue.add({"local-nash.nonexistence", {nullptr, nash_nonexistence}, {}, exact_effort / 2});
  catalogue.add({"local-minimax.nonexistence", {nullptr, minimax_nonexistence}, {}, exact_effort / 4});
  catalogue.add({"local-minimax.global-not-local", {nullptr, global_not_local}, {}, exact_effort / 2});
  catalogue.add({"false.sin.offsets", {nullptr, sine_offsets}, from_json({R"({"x": 0, "k": 0})"}), exact_effort});
  catalogue.add({"false.global-is-local", {nullptr, global_is_local}, from_json({R"({"a": "1/5"})"}), exact_effort});
  catalogue.add({"false.sion.noncompact",
                 {sion_without_compactness<double>, sion_without_compactness<Real>},
                 from_json({R"({"r": 3, "x": 1, "y": 1})"})});
}

}  // namespace saddlecheck::local_minimax
