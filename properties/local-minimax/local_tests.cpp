// The first- and second-order tests. Each is checked twice: on values of f near the point, as in the definition, and
// against the classifier's answer.
#include "properties/local-minimax/setups.hpp"
#include "properties/local-minimax/suite.hpp"
#include "saddlecheck/tools/formula/box_minimum.hpp"

namespace saddlecheck::local_minimax {
namespace {

using enum Ruling;

Real form(const Matrix<Real>& m, const Entries& v) { return dot(v, m * v); }
Entries x_part(const Cubic& f, const Entries& z) { return z.segment(0, f.h.n()); }
Entries y_part(const Cubic& f, const Entries& z) { return z.segment(f.h.n(), f.h.m()); }
Entries within(const Real& radius, const Entries& direction) { return radius / max(abs(direction)) * direction; }

// A feasible point of the cube of this radius.
Entries draw_nearby(ExactCase& c, const Cubic& f, const Real& radius) {
  const Entries z = radius * c.draw("z", CubeVectors(f.size()));
  return Entries::from(f.size(),
                       [&](int i) { return inward(f.positions[i]) == 0 ? z[i] : inward(f.positions[i]) * abs(z[i]); });
}

int aim_of(const Cubic& f, int i) { return i < f.h.n() ? 1 : -1; }

void first_order(ExactCase& c) {
  const KeepExact exact;
  Cubic f = draw_cubic(c, draw_hessian(c));
  draw_slope_and_sides(c, f);
  const Real radius = f.radius_keeping_slopes();
  const Entries y = y_part(f, draw_nearby(c, f, radius));
  bool holds = true;
  for (int i = 0; i < f.size(); ++i) {
    const Real way = -aim_of(f, i) * sign(f.slope[i]);
    if (way == 0 || way * inward(f.positions[i]) < 0) continue;
    holds = false;
    const Entries move = radius * way * Entries::unit(f.size(), i);
    if (i < f.h.n()) {
      c.check_lt("minimiser-gains", f(x_part(f, move), y), f(Entries(f.h.n()), y));
    } else {
      c.check_lt("maximiser-gains", 0, f(move));
    }
  }
  const auto [nash, minimax] = f.verdicts();
  c.check("verdict", holds ? minimax.rule != "first-order" : minimax.answer == no && nash.answer == no);
}

Entries direction_of(const Assessment& finding) { return finding.witness.value().curve.front(); }

// The answer is no, and a short step along the witness raises f if only y moves, and otherwise lowers it.
void check_witness(ExactCase& c, const Cubic& f, const Assessment& finding) {
  c.check("verdict", finding.answer == no);
  if (finding.answer != no || finding.rule != "second-order") return;
  const Entries w = direction_of(finding);
  const int aim = sqnorm(x_part(f, w)) > 0 ? 1 : -1;
  const auto gains = [&](const Hessian& h) { return aim * form(h.whole(), w) < 0; };
  c.check("witness", gains(f.h));
  if (gains(f.h)) c.check_lt("gain", aim * f(within(f.radius_keeping(gains), w)), 0);
}

void nash_second_order(ExactCase& c) {
  const KeepExact exact;
  const Cubic f = draw_cubic(c, draw_hessian(c));
  const auto is_strict = [](const Hessian& h) { return is_positive_definite(h.a) && is_positive_definite(-h.b); };
  const Assessment nash = f.verdicts().nash;
  if (!is_positive_semidefinite(f.h.a) || !is_positive_semidefinite(-f.h.b)) check_witness(c, f, nash);
  if (nash.answer == no)
    c.check_eq("alone", sqnorm(x_part(f, direction_of(nash))) * sqnorm(y_part(f, direction_of(nash))), 0);
  if (!is_strict(f.h)) return;
  const Entries z = draw_nearby(c, f, f.radius_keeping(is_strict));
  c.check_le("maximiser", f(Entries(f.h.n()), y_part(f, z)), 0);
  c.check_le("minimiser", 0, f(x_part(f, z), Entries(f.h.m())));
  c.check("verdict", nash.answer == yes);
}

void necessary(ExactCase& c) {
  const KeepExact exact;
  const Cubic f = draw_cubic(c, draw_hessian(c));
  const Assessment minimax = f.verdicts().minimax;
  if (!is_positive_semidefinite(-f.h.b)) {
    const Entries dy = signed_directions(f.h.b).positive.at(0);
    const Real radius = f.radius_keeping([&](const Hessian& h) { return form(h.b, dy) > 0; });
    c.check_lt("maximiser-gains", 0, f(Entries(f.h.n()), within(radius, dy)));
    return check_witness(c, f, minimax);
  }
  c.assume(is_positive_definite(-f.h.b) && !is_positive_semidefinite(f.h.schur()), "a failure of the condition");
  check_witness(c, f, minimax);

  const Entries dx = signed_directions(f.h.schur()).negative.at(0);
  const auto falls = [&](const Hessian& h) { return is_positive_definite(-h.b) && form(h.schur(), dx) < 0; };
  c.check("witness", falls(f.h));
  if (!falls(f.h)) return;
  const Real radius = f.radius_keeping(falls);
  c.check_lt("every-reply", f(within(radius, dx), y_part(f, draw_nearby(c, f, radius))), 0);
}

void sufficient(ExactCase& c) {
  const KeepExact exact;
  const Cubic f = draw_cubic(c, draw_by_schur(c, Signature::positive, Signature::negative));
  const Matrix<Real> K = f.h.response();
  const Matrix<Real> S = f.h.schur();
  const auto lifted = [&](const Entries& x) { return concatenate(x, K * x); };
  const auto lift =
      Matrix<Real>::from(f.size(), f.h.n(), [&](int i, int j) { return lifted(Entries::unit(f.h.n(), j))[i]; });
  const Real radius = f.radius_keeping([&](const Hessian& h) {
    return is_positive_definite(-h.b) && is_positive_definite(lift.transposed() * h.whole() * lift);
  });
  const Entries z = draw_nearby(c, f, radius);
  const Entries x = x_part(f, z) / (1 + sum(abs(K.entries())));

  c.check_le("maximiser", f(Entries(f.h.n()), y_part(f, z)), 0);
  c.check_le("reply", 0, f(lifted(x)));
  const Cubic model(f.h);
  c.check_eq("hessian", model(lifted(x)), form(S, x) / 2);
  c.check_le("best-reply", model(x, y_part(f, z)), form(S, x) / 2);
  c.check("verdict", f.verdicts().minimax.answer == yes);
}

// f = phi(x) - (y - y(x))^2 (1 + x + y)^2, with phi = a x^j (1 + x) and y(x) = k x + q x^2.
void reduction(ExactCase& c) {
  const KeepExact exact;
  const int j = c.draw("j", integers<Real>(2, 12));
  const Real a = c.draw("a", any_real<Real>(1));
  const Real k = c.draw("k", any_real<Real>());
  const Real q = c.draw("q", any_real<Real>());
  const auto phi = [&](const auto& x) { return a * pow(x, j) * (1 + x); };
  const auto reply = [&](const auto& x) { return k * x + q * x * x; };
  const auto f = [&](const auto& x, const auto& y) { return phi(x) - pow((y - reply(x)) * (1 + x + y), 2); };

  const Real x = c.draw("x", positive_up_to<Real>(Real(1) / 2));
  // g_eps(x), by branch and bound on the formula, for an eps that takes in the reply and any drawn y.
  constexpr std::int64_t work = 200'000;
  const Real eps = 1 + max(abs(reply(x)), abs(c.draw("y", any_real<Real>())));
  const Cell replies{{-eps}, {eps}};
  const BoxMinimum found = box_minimum({-f(Formula(x), Formula::variable(0)), 1}, {replies, replies}, work);
  c.check_le("maximum", -found.upper, phi(x));
  c.check_le("attained", phi(x), -found.lower);
  const bool is_minimum = min(f(x, reply(x)), f(-x, reply(-x))) >= 0;
  c.check("order", is_minimum == (a == 0 || (a > 0 && j % 2 == 0)));
  const Assessment minimax = verdicts_at(f(Formula::variable(0), Formula::variable(1)), 1, {{0}, {0}}).minimax;
  c.check("verdict", minimax.answer == (is_minimum ? yes : no));
  if (minimax.answer == no) c.check_lt("witness", phi(x * sign(direction_of(minimax)[0])), 0);
}

Matrix<Real> kernel_projector(const Matrix<Real>& m) {
  return Matrix<Real>::identity(m.columns()) - pseudo_inverse(m) * m;
}
Matrix<Real> pseudo_schur(const Hessian& h) { return h.a - h.c * pseudo_inverse(h.b) * h.c.transposed(); }

void quadratic(ExactCase& c) {
  const KeepExact exact;
  const bool is_concave = c.draw("in y", one_of<Real>({"concave", "any"})) == "concave";
  const Cubic f(draw_hessian(c, Signature::any, is_concave ? Signature::nonpositive : Signature::any));
  const Matrix<Real> exposure = kernel_projector(f.h.b) * f.h.c.transposed();
  const Matrix<Real> safe = kernel_projector(exposure);
  const Matrix<Real> S = pseudo_schur(f.h);
  const bool has_maximum = is_positive_semidefinite(-f.h.b);
  const bool is_minimax = has_maximum && is_positive_semidefinite(safe * S * safe);
  const auto [nash, minimax] = f.verdicts();
  c.check("minimax", minimax.answer == (is_minimax ? yes : no));
  c.check("nash", nash.answer == (has_maximum && is_positive_semidefinite(f.h.a) ? yes : no));
  if (!has_maximum) return;

  const Entries z = draw_nearby(c, f, 1);
  if (minimax.answer == no) return c.check_lt("every-reply", f(x_part(f, direction_of(minimax)), y_part(f, z)), 0);
  // A move of size t^2 is answered by one of size t, which vanishes with it.
  for (const Entries& x : {x_part(f, z), safe * x_part(f, z)}) {
    const Entries punishment = exposure * x;
    const Real t = sqnorm(punishment) == 0 ? Real(1) : sqnorm(punishment) / (1 + abs(form(S, x)));
    c.check_le("reply", 0, f(t * t * x, t * punishment - t * t * (pseudo_inverse(f.h.b) * f.h.c.transposed_times(x))));
  }
}

void box(ExactCase& c) {
  const KeepExact exact;
  Cubic f = draw_cubic(c, draw_hessian(c));
  draw_slope_and_sides(c, f);
  Cubic frozen = f;
  for (int i = 0; i < f.size(); ++i) {
    f.slope[i] = aim_of(f, i) * inward(f.positions[i]) * (f.slope[i] == 0 ? Real(1) : abs(f.slope[i]));
    if (f.slope[i] != 0) frozen.positions[i] = Position::pinned;
  }
  frozen.slope = f.slope;
  const Entries z = draw_nearby(c, f, f.radius_keeping_slopes());
  const auto on_bounds = Entries::from(f.size(), [&](int i) { return f.slope[i] == 0 ? z[i] : Real(0); });
  c.check_le("maximiser-stays", f(z), f(x_part(f, z), y_part(f, on_bounds)));
  c.check_le("minimiser-stays", f(x_part(f, on_bounds), y_part(f, z)), f(z));

  const Ruling answer = f.verdicts().minimax.answer;
  c.check("frozen", answer == frozen.verdicts().minimax.answer);
  const auto free_among = [&](Indices indices) {
    std::erase_if(indices, [&](int i) { return f.slope[i] != 0; });
    return indices;
  };
  const Hessian rest =
      Hessian::of(f.h.whole(), free_among(index_range(0, f.h.n())), free_among(index_range(f.h.n(), f.size())));
  if (is_nondegenerate(rest)) c.check("reduced", answer == (is_strict_minimax(rest) ? yes : no));
}

void verdict(ExactCase& c) {
  const KeepExact exact;
  const Cubic f = draw_cubic(c, draw_hessian(c, Signature::any, Signature::any, 2));
  const Real k = c.draw("k", positive<Real>(0x1p-200, 0x1p200));
  const Matrix<Real> change_x = c.draw("P", SymmetricMatrices{f.h.n(), Signature::invertible});
  const Matrix<Real> change_y = c.draw("Q", SymmetricMatrices{f.h.m(), Signature::invertible});
  const Matrix<Real> change = Hessian{change_x, change_y, Matrix<Real>(f.h.n(), f.h.m())}.whole();
  const std::vector<Formula> z = variables(f.size());
  std::vector<Formula> changed(f.size());
  for (int i = 0; i < f.size(); ++i) {
    for (int j = 0; j < f.size(); ++j) changed[i] += change(i, j) * z[j];
  }
  const auto answer_for = [&](const Formula& g) { return verdicts_at(g, f.h.n(), Point(f.size())).minimax.answer; };

  const Ruling answer = answer_for(f.formula(z));
  const Ruling after_change = answer_for(f.formula(changed));
  c.check("scaling", answer_for(k * f.formula(z)) == answer);
  c.check("no-conflict", answer == after_change || answer == undetermined || after_change == undetermined);
  if (is_nondegenerate(f.h)) c.check("non-degenerate", answer == (is_strict_minimax(f.h) ? yes : no));
  if (is_nondegenerate(f.h) || sqnorm(f.u) == 0)
    c.check("coordinates", answer == after_change && answer != undetermined);
}

void inclusions(ExactCase& c) {
  const KeepExact exact;
  const Cubic f = draw_cubic(c, draw_hessian(c, Signature::nonnegative, Signature::negative));
  const Entries x = c.draw("x", vectors<Real>(f.h.n()));
  c.check_le("schur", form(f.h.a, x), form(f.h.schur(), x));
  const bool kernels_meet = !null_space(f.h.whole().block(0, 0, f.size(), f.h.n())).empty();
  c.check("definite", is_strict_minimax(f.h) == !kernels_meet);
  if (is_positive_definite(f.h.a)) c.check("strict", is_strict_minimax(f.h));
  const auto [nash, minimax] = f.verdicts();
  if (nash.answer == yes || is_strict_minimax(f.h)) c.check("local", minimax.answer == yes);

  const Verdicts coupled = Cubic(scalar_hessian(-2, -2, 5)).verdicts();
  c.check("not-nash", coupled.minimax.answer == yes && coupled.nash.answer == no);
  const auto well = [](const auto& s, const auto& t) { return pow(s, 2) - pow(s, 4) - pow(t, 2); };
  c.check("not-global",
          verdicts_at(well(Formula::variable(0), Formula::variable(1)), 1, Point(2)).minimax.answer == yes);
  c.check_lt("not-global", well(Real(2), x[0]), 0);
}

void second_order_inclusion(ExactCase& c) {
  c.check("strict", is_strict_minimax(draw_hessian(c, Signature::nonnegative, Signature::nonpositive)));
}

void necessary_with_pseudo_inverse(ExactCase& c) {
  const Cubic f(draw_hessian(c, Signature::any, Signature::nonpositive));
  c.assume(f.verdicts().minimax.answer == yes, "local minimax");
  c.check_le("semidefinite", 0, form(pseudo_schur(f.h), c.draw("x", vectors<Real>(f.h.n()))));
}

void stationary_on_the_boundary(ExactCase& c) {
  Cubic f(draw_hessian(c));
  draw_slope_and_sides(c, f);
  c.assume(f.verdicts().minimax.answer == yes, "local minimax");
  c.check_eq("stationary", f.slope, Entries(f.size()));
}

}  // namespace

void add_local_tests(Catalogue& catalogue) {
  add_exact(catalogue, "local-minimax.first-order", first_order);
  add_exact(catalogue, "local-nash.second-order", nash_second_order);
  add_exact(
      catalogue, "local-minimax.necessary", necessary,
      {R"({"n": 1, "m": 1, "A": [[-1]], "B": [[-1]], "C": [["0.999999999999999999999999999999"]], "u": [1, 1], "z": [1, 1]})"});
  add_exact(catalogue, "local-minimax.sufficient", sufficient,
            {R"({"n": 1, "m": 1, "S": [["1e-30"]], "B": [[-1]], "C": [[1]], "u": [1, 1], "z": [-1, 1]})",
             R"({"n": 1, "m": 1, "S": [[1]], "B": [[-1]], "C": [[1]], "u": [0, 0], "z": [1, 0.5]})"});
  add_exact(catalogue, "local-minimax.reduction", reduction);
  add_exact(catalogue, "local-minimax.quadratic", quadratic);
  add_exact(catalogue, "local-minimax.box", box);
  add_exact(catalogue, "local-minimax.verdict", verdict);
  add_exact(catalogue, "local-minimax.inclusions", inclusions);
  add_exact(catalogue, "false.second-order.inclusion", second_order_inclusion,
            {R"({"n": 1, "m": 1, "A": [[0]], "B": [[-2]], "C": [[0]]})"});
  add_exact(catalogue, "false.necessary.pseudo-inverse", necessary_with_pseudo_inverse,
            {R"({"n": 1, "m": 1, "A": [[-2]], "B": [[0]], "C": [[1]], "x": [1]})"});
  add_exact(catalogue, "false.first-order.boundary", stationary_on_the_boundary,
            {R"({"n": 1, "m": 1, "A": [[-0.5]], "B": [[2]], "C": [[0]], "slope": [1, 3], "sides": [1, -1]})"});
}

}  // namespace saddlecheck::local_minimax
