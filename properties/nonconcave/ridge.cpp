// STON'R, on quadratic games and on three test functions.
#include "properties/nonconcave/setups.hpp"
#include "properties/nonconcave/suite.hpp"
#include "properties/support/equilibrium.hpp"
#include "properties/support/stay_on_the_ridge.hpp"
#include "saddlecheck/algorithm/game_dynamics.hpp"
#include "saddlecheck/number/precision.hpp"
#include "saddlecheck/number/text.hpp"
#include "saddlecheck/problem/formula_program.hpp"

namespace saddlecheck::nonconcave {
namespace {

bool keeps_invariant(const RidgeState& state, const Vector<Real>& V) {
  for (int j = 0; j < V.size(); ++j) {
    const Real& x = state.x[j];
    const bool is_at_wall = (x == 0 && V[j] <= 0) || (x == 1 && V[j] >= 0);
    const bool is_satisfied = std::ranges::count(state.ridge, j) > 0 ? V[j] == 0 : is_at_wall;
    if (!(j < state.active ? is_satisfied : j == state.active ? V[j] >= 0 : x == 0)) return false;
  }
  return true;
}

void terminates(Case<Real>& c) {
  const int n = c.draw("n", Integers<Real>{1, 8, 7});
  const AffineOperator<Real> V = c.draw("V", centred_fields<Real>(n));
  const Box<Real> box = unit_box<Real>(n);
  const RidgePath path = stay_on_the_ridge(V, box);
  c.assume(path.end != RidgePath::End::degenerate, "non-degeneracy along the path");

  c.check("stops", path.end == RidgePath::End::solved);
  for (const RidgeState& state : path.states)
    c.check("invariant", box.contains(state.x) && keeps_invariant(state, V(state.x)));
  const Vector<Real>& end = path.states.back().x;
  c.check_eq("residual", box.project(end + V(end)), end);
  // Listing takes 3^n steps.
  constexpr int most_listed = 4;
  if (const auto all = n <= most_listed ? unit_box_equilibria(V) : std::nullopt) {
    c.check("listed", std::ranges::count(*all, end) == 1);
  }
}

// (-df/dx, df/dy): the directions in which a minimising x and a maximising y gain.
class Gains final : public Operator<Real> {
 public:
  explicit Gains(const Formula& f) : program_(f, 2) {}

  Vector<Real> value(const Vector<Real>& w) const override {
    const Vector<Real> gradient = program_.jet(w, 1).gradient;
    return {-gradient[0], gradient[1]};
  }
  Matrix<Real> jacobian(const Vector<Real>& w) const override {
    return Matrix<Real>::diagonal({-1, 1}) * program_.jet(w, 2).hessian;
  }

 private:
  FormulaProgram program_;
};

struct TestFunction {
  Formula f;
  Box<Real> box;
  std::vector<Vector<Real>> events;
};

TestFunction test_function(std::string_view name) {
  const Formula x = Formula::variable(0);
  const Formula y = Formula::variable(1);
  const Real half = ratio<Real>(1, 2);
  if (name == "f0") return {(x - half) * (y - half), unit_box<Real>(2), {{1, 0}, {1, half}, {half, half}}};
  const Formula r = (x * x + y * y) / 2;
  if (name == "f1") {
    return {(4 * x * x - pow(y - 3 * x + pow(x, 3) / 20, 2) - pow(y, 4) / 10) * exp(-r / 50),
            {{-4, -4}, {4, 4}},
            {{parse_real("3.241467"), -4}, {0, 0}}};
  }
  return {-x * y - y * y / 20 + r * r * (3 - 2 * r) * y * y / 10, {{-1, -1}, {1, 1}}, {{-1, 0}, {0, 0}}};
}

// The least and the largest squared norm over steps 5000 to 10000 of descent-ascent and of extragradient.
Vector<Real> squared_radii(std::string_view name, const Vector<Real>& start) {
  const Precision fixed(128);
  const TestFunction test = test_function(name);
  const Gains losses(-test.f);
  const Real eta = ratio<Real>(1, 100);
  Extragradient<Real> extragradient(losses, start, eta, &test.box);
  Vector<Real> plain = start;
  Vector<Real> seen;
  for (int t = 1; t <= 10'000; ++t) {
    plain = test.box.project(plain - eta * losses(plain)).map(on_fine_grid);
    extragradient.step();
    extragradient.restart(extragradient.point().map(on_fine_grid), start);
    if (t < 5'000) continue;
    seen.push_back(sqnorm(plain));
    seen.push_back(sqnorm(extragradient.point()));
  }
  return {min(seen), max(seen)};
}

void test_functions(Case<Real>& c) {
  const std::string_view name = c.draw("f", one_of<Real>({"f0", "f1", "f2"}));
  const TestFunction test = test_function(name);
  const Gains V(test.f);
  const RidgePath path =
      stay_on_the_ridge(V, test.box, ratio<Real>(1, c.draw("steps-per-unit", Integers<Real>{8, 256, 24})));
  const bool has_all_events = path.end == RidgePath::End::solved && path.states.size() == test.events.size() + 1;
  c.check("stops", has_all_events);
  if (!has_all_events) return;
  for (std::size_t k = 0; k < test.events.size(); ++k) {
    c.check_le("events", max(abs(path.states[k + 1].x - test.events[k])), parse_real("1e-6"));
  }
  const Vector<Real>& end = path.states.back().x;
  c.check_le("residual", max(abs(test.box.project(end + V(end)) - end)), parse_real("1e-10"));

  // These runs depend on no draw, and take more work than a sampled case may. So the stored examples make them, once.
  if (c.is_generating()) return;
  const auto check_cycle = [&](const Vector<Real>& radii, const char* inner, const char* outer) {
    c.check_le("cycle-inner", square(parse_real(inner)), radii[0]);
    c.check_le("cycle-outer", radii[1], square(parse_real(outer)));
  };
  if (name == "f1") {
    static const Vector<Real> radii = squared_radii(name, Vector<Real>(2, ratio<Real>(1, 2)));
    check_cycle(radii, "1.3", "3.5");
  } else if (name == "f2") {
    static const Vector<Real> radii = squared_radii(name, {-1, -1});
    check_cycle(radii, "0.98", "1.09");
  }
}

// At a local Nash equilibrium no player's gain has positive curvature along its own move.
void origin_is_local_nash(Case<Real>& c) {
  const Matrix<Real> J = Gains(test_function("f1").f).jacobian({0, 0});
  const Vector<Real> move = c.draw("move", vectors<Real>(2, 1));
  c.check_le("minimiser", J(0, 0) * square(move[0]), 0);
  c.check_le("maximiser", J(1, 1) * square(move[1]), 0);
}

}  // namespace

void add_ridge(Catalogue& catalogue) {
  catalogue.add({"stonr.terminates", {nullptr, terminates}});
  catalogue.add({"stonr.test-functions",
                 {nullptr, test_functions},
                 from_json({R"({"f": "f0", "steps-per-unit": 32})", R"({"f": "f1", "steps-per-unit": 32})",
                            R"({"f": "f2", "steps-per-unit": 32})"}),
                 0.0003});
  catalogue.add(
      {"false.local-nash.test-function", {nullptr, origin_is_local_nash}, from_json({R"({"move": [1, 0]})"})});
}

}  // namespace saddlecheck::nonconcave
