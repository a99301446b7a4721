// Approximate equilibria whose cost depends on a dimension, and not on the size of the matrix.
#include "properties/support/double_oracle.hpp"

#include "properties/nonconcave/setups.hpp"
#include "properties/nonconcave/suite.hpp"
#include "properties/support/equilibrium.hpp"
#include "properties/support/online_value.hpp"
#include "saddlecheck/analysis/matrix_game.hpp"
#include "saddlecheck/problem/dimension.hpp"

namespace saddlecheck::nonconcave {
namespace {

constexpr TableShape largest_game{14, 14};
constexpr TableShape largest_drawn{10, 10};

std::string_view draw_kind(Case<Real>& c) {
  return c.draw("game", one_of<Real>({"signs", "real", "larger-number", "singletons"}));
}

Matrix<Real> draw_game(Case<Real>& c, std::string_view kind) {
  if (kind == "real") return draw_real_class(c, -1, largest_game, largest_drawn);
  if (kind == "signs") return c.draw("H", hypothesis_classes<Real>(largest_game, largest_drawn)).matrix();
  const int n = c.draw("n", Integers<Real>{1, largest_game.rows, largest_drawn.rows});
  return (kind == "singletons" ? HypothesisClass::singletons(n) : larger_number_game(n)).matrix();
}

Real draw_accuracy(Case<Real>& c) { return 2 * c.draw("half-eps", positive_up_to<Real>(1, 0x1p-4)); }

void ladder(Case<Real>& c) {
  const Matrix<Real> M = draw_game(c, draw_kind(c));
  const Real eps = draw_accuracy(c);
  const DoubleOracleRun run = double_oracle(M, eps);
  const Real value = solve_for_maximising_rows(M).value;
  const DoubleOracleRun::Round& last = run.rounds.back();
  for (std::size_t a = 0; a < run.rounds.size(); ++a) {
    const DoubleOracleRun::Round& round = run.rounds[a];
    c.check("monotone", a == 0 || (round.upper <= run.rounds[a - 1].upper && round.lower >= run.rounds[a - 1].lower));
    c.check("bracket", round.lower <= value && value <= round.upper);
    // The pattern holds at the end of every round, and is strongest in the first that has both strategies.
    for (std::size_t b = 0; b < run.rounds.size(); ++b) {
      const Real payoff = dot(round.row, M * run.rounds[b].column);
      c.check("pattern", b < a ? payoff >= round.upper : payoff <= run.rounds[b].lower);
    }
  }
  const Real gap = max(M * run.column) - min(M.transposed_times(run.row));
  c.check_eq("gap", gap, last.upper - last.lower);
  c.check_lt("accuracy", gap, eps);
}

void round_count(Case<Real>& c) {
  const std::string_view kind = draw_kind(c);
  const Matrix<Real> M = draw_game(c, kind);
  const Real eps = draw_accuracy(c);
  const int count = static_cast<int>(double_oracle(M, eps).rounds.size());
  if (kind == "larger-number") c.check_eq("larger-number", count, M.rows());
  if (kind == "singletons") c.check_le("singletons", count, floor(2 / eps) + 1);
  SequentialRademacher rademacher(M);
  for (int m = 1; 1 << m < count; ++m) {
    c.check_le("rademacher", m * eps / 2, rademacher.from_start(m));
    if (kind == "real") continue;
    const int d = littlestone_dimension(HypothesisClass(M));
    c.check_le("littlestone", m * square(eps), 8 * log(min(M.rows(), growth_bound(m, d))));
  }
}

// The largest k for which the expectation, a sum over the multisets of k rows, has at most this many terms.
int most_draws(const Vector<Real>& p, double terms) {
  constexpr int limit = 400;
  const auto support = std::ranges::count_if(p, [](const Real& share) { return share > 0; });
  int k = 1;
  for (auto count = static_cast<double>(support); k < limit; ++k) {
    count *= static_cast<double>(k + support) / (k + 1);
    if (count > terms) break;
  }
  return k;
}

void small_support(Case<Real>& c) {
  const HypothesisClass h = c.draw("H", hypothesis_classes<Real>(largest_game, {8, 8}));
  const Matrix<Real> M = h.matrix();
  const MatrixGameSolution optimal = solve_for_maximising_rows(M);
  const int k =
      c.draw("k", Integers<Real>{1, most_draws(optimal.row, 20'000), std::min(most_draws(optimal.row, 200), 40)});
  const int d = vc_dimension(h.transposed());
  c.check_le("expected-loss", optimal.value - sampled_strategy_guarantee(M, optimal.row, k),
             2 * sqrt(2 * log(growth_bound(k, d)) / k));
  c.check_le("threshold", d, threshold_dimension(h));
}

}  // namespace

void add_double_oracle(Catalogue& catalogue) {
  catalogue.add({"double-oracle.ladder", {nullptr, ladder}});
  catalogue.add({"double-oracle.rounds",
                 {nullptr, round_count},
                 from_json({R"({"game": "larger-number", "n": 9, "half-eps": 1})"})});
  catalogue.add(
      {"minimax.small-support", {nullptr, small_support}, from_json({R"({"H": [[1, -1], [-1, 1]], "k": 100})"})});
}

}  // namespace saddlecheck::nonconcave
