// Games with infinitely many actions: grids on continuous games, and the larger-number game.
#include "properties/nonconcave/setups.hpp"
#include "properties/nonconcave/suite.hpp"
#include "properties/support/equilibrium.hpp"
#include "saddlecheck/analysis/matrix_game.hpp"

namespace saddlecheck::nonconcave {
namespace {

Vector<Real> cell_centres(int n) {
  return Vector<Real>::from(n, [&](int k) { return ratio<Real>(2 * k + 1, std::int64_t{2} * n); });
}

Matrix<Real> on_grid(const ContinuousGame<Real>& game, const Vector<Real>& xs, const Vector<Real>& ys) {
  return Matrix<Real>::from(xs.size(), ys.size(), [&](int a, int b) { return game.utility(0, {xs[a], ys[b]}); });
}

// The payoffs may be intervals. Any strategies bound the value, so those of a nearby exact game enclose it.
Real enclosed_value(const Matrix<Real>& m) {
  const auto nearby = m.entries().map([](const Real& entry) { return exact_below(entry); });
  const MatrixGameSolution solution = solve_for_maximising_rows({m.rows(), m.columns(), nearby});
  const bool is_exact = std::ranges::all_of(m.entries(), &Real::is_exact);
  return is_exact ? solution.value : hull(min(m.transposed_times(solution.row)), max(m * solution.column));
}

void discretisation(Case<Real>& c) {
  const std::string_view part = c.draw("part", one_of<Real>({"gain", "value", "chase"}));
  const int n = c.draw("n", Integers<Real>{1, 16, part == "value" ? 3 : 6});
  const Vector<Real> grid = cell_centres(n);
  const Real& h = grid[0];
  // The second player has -u, which has the same constants as u.
  const RidgeSum<Real> u = part == "chase" ? RidgeSum<Real>() : c.draw("u", ridge_sums<Real>(2));
  const ContinuousGame<Real> game = part == "chase" ? chase<Real>() : on_unit_square(u, u);
  const Matrix<Real> M = on_grid(game, grid, grid);
  const Real value_allowance = max(game.gradient_bound(0), game.gradient_bound(1)) * h;

  if (part == "gain") {
    const Simplex<Real> distributions(n * n);
    const Vector<Real> P = c.draw("P", points_in(distributions));
    const Real y = c.draw("y", reals<Real>(0, 1));
    const Vector<Real> switched = on_grid(game, {y}, grid).entries();
    const Real gain = sum_over(n * n, [&](int k) { return P[k] * (switched[k % n] - M.entries()[k]); });
    const Real eps = max(switching_gains(FiniteGame<Real>::zero_sum(M), 0, P));
    c.check_le("gain", gain - eps, game.gradient_bound(0) * h);
  } else if (part == "value") {
    // The grid with any further points, and the two ends, stands for [0, 1].
    const Box<Real> further = unit_box<Real>(c.draw("further", Integers<Real>{1, 16, 2}));
    const Vector<Real> finer = concatenate(concatenate(grid, {0, 1}), c.draw("points", points_in(further)));
    c.check_le("value", abs(enclosed_value(on_grid(game, finer, finer)) - enclosed_value(M)), value_allowance);
  } else {
    const Real value = enclosed_value(M);
    c.check_eq("chase-grid", value, Real((n - 1) * (n - 1) + 1 - n % 2) / (4 * n * n));
    c.check_le("value", abs(value - ratio<Real>(1, 4)), value_allowance);
  }
}

Vector<Real> padded(const Vector<Real>& p, int size) { return concatenate(p, Vector<Real>(size - p.size())); }

void no_equilibrium(Case<Real>& c) {
  const int N = c.draw("N", Integers<Real>{1, 30, 6});
  const std::string_view law = c.draw("law", one_of<Real>({"independent", "joint", "tail"}));
  const int actions = N + (law == "tail" ? c.draw("beyond", Integers<Real>{1, 30, 3}) : 1);
  const auto game = FiniteGame<Real>::zero_sum(larger_number_game(actions).matrix());
  const Simplex<Real> laws(law == "joint" ? N * N : law == "tail" ? actions : N);
  const Vector<Real> P = c.draw("P", points_in(laws));
  const Vector<Real> Q = law == "joint" ? P : c.draw("Q", points_in(laws));
  const auto on_pairs = [&](int a, int b) { return a < N && b < N ? P[a * N + b] : Real(); };
  const Vector<Real> joint = law == "joint" ? Matrix<Real>::from(actions, actions, on_pairs).entries()
                                            : product_distribution<Real>({padded(P, actions), padded(Q, actions)});

  // Index N is the action N + 1.
  const Vector<Real> first = switching_gains(game, 0, joint);
  const Vector<Real> second = switching_gains(game, 1, joint);
  if (law == "tail") {
    const Real d = max(sum(P.segment(N, actions - N)), sum(Q.segment(N, actions - N)));
    return c.check_le("tail", 2 - 4 * d, first[N] + second[N]);
  }
  const Real w = dot(game.utilities.row(0), joint);
  c.check_eq("gains", Vector<Real>{first[N], second[N]}, Vector<Real>{1 - w, 1 + w});
  c.check_le("no-equilibrium", 1, max(max(first), max(second)));
  const Matrix<Real> truncated = larger_number_game(N).matrix();
  c.check_eq("truncation", Vector<Real>{solve_for_maximising_rows(truncated).value, min(truncated.row(N - 1))}, {1, 1});
}

void ties(Case<Real>& c) {
  const int first = c.draw("x1", Integers<Real>{1, 100, 8});
  const int second = c.draw("x2", Integers<Real>{1, 100, 8});
  const Real u1 = larger_number_game(std::max(first, second)).is_plus(first - 1, second - 1) ? 1 : -1;
  c.check_eq("table", -u1, second >= first ? 1 : -1);
}

}  // namespace

void add_infinite(Catalogue& catalogue) {
  catalogue.add({"continuous.discretisation", {nullptr, discretisation}, from_json({R"({
    "part": "gain", "n": 2, "u": [{"shape": "line", "weight": 1, "direction": [1, 0]}], "P": [0, 0, 0, 1], "y": 1})"})});
  catalogue.add({"larger-number.no-equilibrium",
                 {nullptr, no_equilibrium},
                 from_json({R"({"N": 2, "law": "independent", "P": [1, 0], "Q": [0.5, 0.5]})"})});
  catalogue.add({"false.larger-number.ties", {nullptr, ties}, from_json({R"({"x1": 1, "x2": 1})"})});
}

}  // namespace saddlecheck::nonconcave
