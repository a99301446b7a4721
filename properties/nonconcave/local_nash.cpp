// First-order local Nash equilibria.
#include "properties/nonconcave/setups.hpp"
#include "properties/nonconcave/suite.hpp"
#include "properties/support/equilibrium.hpp"
#include "properties/support/gradient_play.hpp"

namespace saddlecheck::nonconcave {
namespace {

template <class S>
void fixed_point(Case<S>& c) {
  const int d = c.draw("d", dimensions<S>());
  const auto set = c.draw("S", compact_sets<S>(d));
  const Vector<S> x = c.draw("x", points_in(*set));
  const Vector<S> g = c.draw("g", vectors<S>(d));
  const S eta = c.draw("eta", positive<S>());

  const S gap = first_order_gap(*set, x, g);
  const Vector<S> step = projected_gradient(*set, x, g, eta);
  const S D = sqrt(set->squared_diameter(Norm<S>::euclidean()));
  c.check_le("lower", eta * sqnorm(step), gap);
  c.check_le("upper", gap, norm(step) * (D + eta * norm(g)));
}

void existence(Case<Real>& c) {
  const int n = c.draw("n", Integers<Real>{1, 8, 4});
  const AffineOperator<Real> V = c.draw("V", centred_fields<Real>(n));
  const auto equilibria = unit_box_equilibria(V);
  c.assume(equilibria.has_value(), "non-degeneracy");
  const Box<Real> box = unit_box<Real>(n);
  c.check("odd", equilibria->size() % 2 == 1);
  for (const Vector<Real>& x : *equilibria) {
    c.check_eq("fixed-point", box.project(x + V(x)), x);
    c.check_eq("first-order", first_order_gap(box, x, V(x)), 0);
  }
}

template <class S>
S gap_of(const ContinuousGame<S>& game, int i, const Vector<S>& x) {
  return first_order_gap(game.set(i), game.part(i, x), game.gradient(i, x));
}

template <class S>
void only_first_order(Case<S>& c) {
  const bool is_chase = c.draw("game", one_of<S>({"chase", "any"})) == "chase";
  const Box<S> square_box = unit_box<S>(2);
  const auto [game, x] =
      is_chase ? GameAndProfile<S>{chase<S>(), c.draw("at", points_in(square_box))} : draw_continuous_game(c);
  const Vector<S> y = c.draw("y", points_in(game.set(0)));
  const auto gain_from = [&y, &played = game](const Vector<S>& profile) {
    return deviation_gain(played, 0, {profile}, [&](const Vector<S>& /*own*/) -> const Vector<S>& { return y; });
  };
  c.check_le("second-order", gain_from(x), gap_of(game, 0, x) + game.smoothness(0) * sqnorm(y - game.part(0, x)) / 2);
  if (!is_chase) return;

  const Vector<S> diagonal(2, x[0]);
  c.check_eq("diagonal", gap_of(game, 0, diagonal) + gap_of(game, 1, diagonal), 0);
  c.check_eq("escape", gain_from(diagonal), square(y[0] - x[0]));
  if (x[0] != x[1]) c.check_lt("off-diagonal", 0, gap_of(game, 1, x));
}

// The best rate at which a player at `own` gains by a small move, when its utility is kink |own - other| + tilt own.
template <class S>
S best_slope(const S& kink, const S& tilt, int own, int other, int top) {
  const auto slope = [&](int way) { return kink * (abs(S(own + way - other)) - abs(S(own - other))) + tilt * way; };
  return own == 0 ? slope(1) : own == top ? slope(-1) : max(slope(1), slope(-1));
}

// Slopes depend only on the order of x, y and the walls, and a grid of thirds has every order.
template <class S>
void almost_everywhere(Case<S>& c) {
  const Vector<S> kinks = c.draw("a", vectors<S>(2));
  const Vector<S> tilts = c.draw("b", vectors<S>(2));
  constexpr int top = 3;
  Vector<S> slopes;
  for (int x = 0; x <= top; ++x) {
    for (int y = 0; y <= top; ++y) {
      slopes.push_back(max(best_slope(kinks[0], tilts[0], x, y, top), best_slope(kinks[1], tilts[1], y, x, top)));
    }
  }
  c.check_le("exists", min(slopes), 0);
}

}  // namespace

void add_local_nash(Catalogue& catalogue) {
  catalogue.add({"local-nash.fixed-point", {fixed_point<double>, fixed_point<Real>}});
  catalogue.add({"local-nash.existence", {nullptr, existence}});
  catalogue.add({"local-nash.only-first-order",
                 {only_first_order<double>, only_first_order<Real>},
                 from_json({R"({"game": "chase", "at": [0.5, 0.5], "y": [0.75]})"})});
  catalogue.add({"false.local-nash.almost-everywhere",
                 {almost_everywhere<double>, almost_everywhere<Real>},
                 from_json({R"({"a": [1, -1], "b": [0, 0]})"})});
}

}  // namespace saddlecheck::nonconcave
