// Global minimax points, and functions that have no local one.
#include <algorithm>

#include "properties/local-minimax/setups.hpp"
#include "properties/local-minimax/suite.hpp"
#include "properties/support/later_draw.hpp"
#include "properties/support/whole_class.hpp"
#include "saddlecheck/analysis/matrix_game.hpp"
#include "saddlecheck/claim/classes/sets.hpp"
#include "saddlecheck/claim/classes/thresholds.hpp"

namespace saddlecheck::local_minimax {
namespace {

Formula x_variable() { return Formula::variable(0); }
Formula y_variable() { return Formula::variable(1); }
Real value_at(const Formula& f, const Formula& x, const Formula& y) { return exact_value_of(substitute(f, {x, y})); }

Matrix<Real> draw_table(ExactCase& c) {
  const Integers<Real> sizes{1, 50, 4};
  const int n = c.draw("n", sizes);
  const int m = c.draw("m", sizes);
  return c.draw("M", SmallIntegerMatrices{{n, m}});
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

// An increasing function of a convex-concave payoff is quasi-convex and quasi-concave.
Real bent(const Real& payoff, const Real& bend) { return payoff + bend * pow(payoff, 3); }

void sion_on_boxes(ExactCase& c, WholeClass<Real>& any) {
  const auto X = std::make_shared<Box<Real>>(c.draw("X", boxes<Real>(c.draw("n", dimensions<Real>(2)))));
  const auto Y = std::make_shared<Box<Real>>(c.draw("Y", boxes<Real>(c.draw("m", dimensions<Real>(2)))));
  const auto g = any.game("g", ClassId::any_convex_concave, {}, X->dimension(), Y->dimension());
  const Real bend = c.draw("k", at_least<Real>(0));
  const auto f = [&](const Entries& x, const Entries& y) { return bent(g->payoff(x, y), bend); };
  const Entries saddle = g->saddle(X, Y);
  const Entries x = g->x_part(saddle);
  const Entries y = g->y_part(saddle);
  c.check_eq("either-order", f(x, g->best_y(x, Y)), f(g->best_x(y, X), y));
  c.check_le("maximiser", f(x, c.draw("q", points_in(*Y))), f(x, y));
  c.check_le("minimiser", f(x, y), f(c.draw("p", points_in(*X)), y));
}

// p'Mq / p'Nq is no function of one convex-concave payoff. Against any level one player has a strategy that holds the
// other to it, so no level lies strictly between the two values.
void sion_for_ratios(ExactCase& c) {
  const Matrix<Real> M = draw_table(c);
  const Matrix<Real> N =
      Matrix<Real>::from(M.rows(), M.columns(), [&](int, int) { return c.draw_next("N", positive<Real>(0x1p-2, 4)); });
  const Real level = c.draw("level", any_real<Real>(3));
  const MatrixGameSolution holds = solve_matrix_game(M - level * N);
  const auto ratios = [](const Entries& above, const Entries& below) {
    return Entries::from(above.size(), [&](int i) { return above[i] / below[i]; });
  };
  const Real most = max(ratios(M.transposed_times(holds.row), N.transposed_times(holds.row)));
  const Real least = min(ratios(M * holds.column, N * holds.column));
  c.check("no-gap", most <= level || level <= least);
}

void sion(ExactCase& c, WholeClass<Real>& any) {
  if (any.is_chosen()) return sion_on_boxes(c, any);
  if (draw_or(c, "payoff", one_of<Real>({"matrix", "ratio"}), "matrix") == "ratio") return sion_for_ratios(c);
  const Matrix<Real> M = draw_table(c);
  const Real bend = c.draw("k", at_least<Real>(0));
  const auto f = [&](const Entries& p, const Entries& q) { return bent(dot(p, M * q), bend); };
  const Simplex<Real> rows(M.rows());
  const Simplex<Real> columns(M.columns());
  const MatrixGameSolution nash = solve_matrix_game(M);
  c.check_eq("either-order", nash.value, -solve_matrix_game(-M.transposed()).value);
  c.check_le("maximiser", f(nash.row, c.draw("q", points_in(columns))), f(nash.row, nash.column));
  c.check_le("minimiser", f(nash.row, nash.column), f(c.draw("p", points_in(rows)), nash.column));
}

// f = s'z + z'Hz / 2 on [-1, 1] x [-1, 1]^m with a diagonal B. Every curvature may have either sign.
class GameOnCube {
 public:
  explicit GameOnCube(ExactCase& c) : f(draw_blocks(c)) {
    f.slope = c.draw("slope", SmallIntegerMatrices{{f.size(), 1}}).entries();
  }

  Cubic f;

  // The best y_j, or both ends if they tie.
  Entries best_replies(int j, const Real& x) const {
    const Real b = f.h.b(j, j);
    const Real pull = f.slope[1 + j] + f.h.c(0, j) * x;
    if (b < 0) return {clamp(-pull / b, -1, 1)};
    return pull == 0 ? Entries{-1, 1} : Entries{sign(pull)};
  }
  Entries reply(const Real& x) const {
    return Entries::from(f.h.m(), [&](int j) { return best_replies(j, x)[0]; });
  }
  bool has_one_reply(const Real& x) const {
    return sum_over(f.h.m(), [&](int j) { return best_replies(j, x).size(); }) == f.h.m();
  }
  Real g(const Real& x) const { return f({x}, reply(x)); }

  // g is a parabola between the places where some y_j jumps or meets an end.
  Real least_x() const {
    std::vector<Real> knots{-1, 1};
    for (int j = 0; j < f.h.m(); ++j) {
      if (f.h.c(0, j) == 0) continue;
      for (const int side : {1, -1})
        knots.push_back(clamp((side * min(f.h.b(j, j), 0) - f.slope[1 + j]) / f.h.c(0, j), -1, 1));
    }
    std::ranges::sort(knots);
    std::vector<Real> candidates = knots;
    for (std::size_t k = 1; k < knots.size(); ++k) {
      const Real &low = knots[k - 1], &high = knots[k];
      const Real middle = (low + high) / 2;
      const Real bend = g(low) - 2 * g(middle) + g(high);
      if (bend > 0) candidates.push_back(clamp(middle - (high - low) * (g(high) - g(low)) / (4 * bend), low, high));
    }
    return std::ranges::min(candidates, {}, [&](const Real& x) { return g(x); });
  }

 private:
  static Hessian draw_blocks(ExactCase& c) {
    const int m = c.draw("m", Integers<Real>{1, 6, 2});
    return {c.draw("A", SmallIntegerMatrices{{1, 1}}),
            Matrix<Real>::diagonal(c.draw("B", SmallIntegerMatrices{{m, 1}}).entries()),
            c.draw("C", SmallIntegerMatrices{{1, m}})};
  }
};

void global_exists_on_cube(ExactCase& c) {
  const GameOnCube game(c);
  const Cubic& f = game.f;
  const Real best_x = game.least_x();
  const Entries best_y = game.reply(best_x);
  const Real x = c.draw("x", reals<Real>(-1, 1));
  const Entries y = c.draw("y", CubeVectors(f.h.m()));
  c.check_le("maximum", f({x}, y), game.g(x));
  c.check_le("maximum", f({best_x}, y), f({best_x}, best_y));
  c.check_le("global", f({best_x}, best_y), game.g(x));
  if (!game.has_one_reply(best_x)) return;
  std::vector<Formula> coordinates{best_x};
  coordinates.insert(coordinates.end(), best_y.begin(), best_y.end());
  const Point point = point_in(std::vector<Bounds>(f.size(), {-1, 1}), coordinates);
  c.check("local", verdicts_at(f.formula(variables(f.size())), 1, point).minimax.answer != Ruling::no);
}

void global_exists(ExactCase& c) {
  const KeepExact exact;
  if (draw_or(c, "sets", one_of<Real>({"space", "cube"}), "space") == "cube") return global_exists_on_cube(c);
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
  catalogue.add({"minimax.sion", {nullptr, over_classes<Real, sion>}, {}, exact_effort});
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
