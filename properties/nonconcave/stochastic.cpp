// Discounted stochastic games.
#include "properties/nonconcave/setups.hpp"
#include "properties/nonconcave/suite.hpp"
#include "properties/support/shapley.hpp"
#include "saddlecheck/number/precision.hpp"

namespace saddlecheck::nonconcave {
namespace {

Real distance(const Vector<Real>& a, const Vector<Real>& b) { return max(abs(a - b)); }

StochasticGame draw_stochastic_game(Case<Real>& c) {
  const int n = c.draw("states", Integers<Real>{1, 6, 3});
  StochasticGame game{{}, c.draw("c", reals<Real>(0, 1))};
  c.assume(game.discount > 0 && game.discount < 1, "0 < c < 1");
  const int rows = c.draw("rows", Integers<Real>{1, 4, 3});
  const int columns = c.draw("columns", Integers<Real>{1, 4, 3});
  const Simplex<Real> laws(n);
  for (int s = 0; s < n; ++s) {
    Vector<Real> transitions;
    for (int pair = 0; pair < rows * columns; ++pair)
      transitions = concatenate(transitions, c.draw_next("P", points_in(laws)));
    game.states.push_back({c.draw_next("r", matrices<Real>(rows, columns)), {rows * columns, n, transitions}});
  }
  return game;
}

Vector<Real> draw_values(Case<Real>& c, std::string_view name, const StochasticGame& game) {
  return c.draw(name, vectors<Real>(static_cast<int>(game.states.size())));
}

// V* is irrational in general. Adding a constant to each state's rewards makes it any rational vector that we like.
StochasticGame with_fixed_point(StochasticGame game, const Vector<Real>& fixed_point) {
  const Vector<Real> shortfall = fixed_point - shapley_operator(game, fixed_point);
  for (int s = 0; s < shortfall.size(); ++s) {
    Matrix<Real>& r = game.states[s].rewards;
    r = r + Matrix<Real>::from(r.rows(), r.columns(), [&](int /*a*/, int /*b*/) { return shortfall[s]; });
  }
  return game;
}

void contraction(Case<Real>& c) {
  const KeepExact exact;
  const StochasticGame any = draw_stochastic_game(c);
  const Real& discount = any.discount;
  const Vector<Real> V = draw_values(c, "V", any);
  const Vector<Real> W = draw_values(c, "W", any);
  c.check_le("contraction", distance(shapley_operator(any, V), shapley_operator(any, W)), discount * distance(V, W));

  const StochasticGame game = with_fixed_point(any, W);
  Vector<Real> iterate = shapley_operator(game, V);
  c.check_le("residual", distance(V, W), distance(iterate, V) / (1 - discount));
  // The digits of an iterate can grow fourfold in a step.
  const int k = c.draw("k", Integers<Real>{1, 4, 3});
  for (int step = 1; step < k; ++step) iterate = shapley_operator(game, iterate);
  c.check_le("iterates", distance(iterate, W), pow(discount, k) * distance(V, W));
}

void greedy(Case<Real>& c) {
  const KeepExact exact;
  const StochasticGame any = draw_stochastic_game(c);
  const Vector<Real> optimal = draw_values(c, "V*", any);
  const Vector<Real> V = draw_values(c, "V", any);
  const StochasticGame game = with_fixed_point(any, optimal);
  const Vector<Real> loss = optimal - guaranteed_values(game, greedy_policy(game, V));
  c.check_le("at-most-value", 0, min(loss));
  c.check_le("loss", max(loss), 2 * game.discount * distance(V, optimal) / (1 - game.discount));
}

}  // namespace

void add_stochastic(Catalogue& catalogue) {
  catalogue.add({"shapley.contraction", {nullptr, contraction}});
  catalogue.add({"shapley.greedy-policy", {nullptr, greedy}, from_json({R"({
    "states": 2, "c": 0.5, "rows": 2, "columns": 1, "P": [[1, 0], [0, 1], [0, 1], [0, 1]],
    "r": [[[-0.99], [0]], [[0], [0]]], "V*": [0, 0], "V": [1, -1]})"})});
}

}  // namespace saddlecheck::nonconcave
