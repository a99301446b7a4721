#include "properties/support/equilibrium.hpp"

#include "saddlecheck/number/elimination.hpp"
#include "saddlecheck/number/precision.hpp"

namespace saddlecheck {
namespace {

bool has(unsigned set, int j) { return (set >> static_cast<unsigned>(j) & 1U) != 0; }

// The least room by which x, with V = 0 on `inside` and the rest at walls, satisfies its coordinates.
Real margin(const AffineOperator<Real>& v, const Vector<Real>& x, unsigned inside) {
  const Vector<Real> field = v(x);
  return min(Vector<Real>::from(x.size(), [&](int j) {
    if (has(inside, j)) return min(x[j], 1 - x[j]);
    return x[j] == 0 ? -field[j] : field[j];
  }));
}

// Over the ways to share `draws` among the rows from `row` on: the sum of prod p_h^n_h / n_h! times the least total.
Real weighted_least_totals(const Matrix<Real>& m, const Vector<Real>& p, int row, int draws, Vector<Real> totals) {
  if (draws == 0) return min(totals);
  if (row == m.rows()) return 0;
  const Vector<Real> payoffs = m.row(row);
  Real result = 0;
  Real weight = 1;
  for (int n = 0; n <= draws && weight > 0; ++n) {
    result += weight * weighted_least_totals(m, p, row + 1, draws - n, totals);
    weight *= p[row] / (n + 1);
    totals += payoffs;
  }
  return result;
}

}  // namespace

template <class S>
S first_order_gap(const ConvexSet<S>& set, const Vector<S>& x, const Vector<S>& g) {
  return dot(g, set.argmin_linear(-g) - x);
}

std::optional<std::vector<Vector<Real>>> unit_box_equilibria(const AffineOperator<Real>& v) {
  const KeepExact exact;
  const int n = v.offset.size();
  const unsigned sets = 1U << static_cast<unsigned>(n);
  std::vector<Vector<Real>> found;
  for (unsigned inside = 0; inside < sets; ++inside) {
    const auto equation = [&](int j, int k) { return has(inside, j) ? v.matrix(j, k) : Real(j == k ? 1 : 0); };
    const auto inverse = solve(Matrix<Real>::from(n, n, equation), Matrix<Real>::identity(n));
    if (!inverse) return std::nullopt;
    for (unsigned upper = 0; upper < sets; ++upper) {
      if ((upper & inside) != 0) continue;
      const auto target = [&](int j) { return has(inside, j) ? -v.offset[j] : Real(has(upper, j) ? 1 : 0); };
      Vector<Real> x = *inverse * Vector<Real>::from(n, target);
      const Real room = margin(v, x, inside);
      if (room == 0) return std::nullopt;
      if (room > 0) found.push_back(std::move(x));
    }
  }
  return found;
}

template <class S>
S deviation_gain(const ContinuousGame<S>& game, int player, const std::vector<Vector<S>>& profiles,
                 const std::function<Vector<Like<S>>(const Vector<Like<S>>&)>& phi) {
  S total = 0;
  for (const Vector<S>& x : profiles) {
    total += game.utility(player, game.with_part(player, x, phi(game.part(player, x)))) - game.utility(player, x);
  }
  return total / static_cast<int>(profiles.size());
}

template <class S>
Vector<S> switching_gains(const FiniteGame<S>& game, int player, const Vector<S>& distribution) {
  return Vector<S>::from(game.actions, [&](int action) {
    return sum_over(distribution.size(), [&](int profile) {
      return distribution[profile] *
             (game.utilities(player, game.switched(profile, player, action)) - game.utilities(player, profile));
    });
  });
}

Real sampled_strategy_guarantee(const Matrix<Real>& m, const Vector<Real>& p, int k) {
  const KeepExact exact;
  Real mean = weighted_least_totals(m, p, 0, k, Vector<Real>(m.columns()));
  for (int n = 2; n < k; ++n) mean *= n;  // k! / k
  return mean;
}

#define INSTANTIATE(S)                                                                       \
  template S first_order_gap(const ConvexSet<S>&, const Vector<S>&, const Vector<S>&);       \
  template S deviation_gain<S>(const ContinuousGame<S>&, int, const std::vector<Vector<S>>&, \
                               const std::function<Vector<S>(const Vector<S>&)>&);           \
  template Vector<S> switching_gains(const FiniteGame<S>&, int, const Vector<S>&);
SADDLECHECK_FOR_EACH_SCALAR(INSTANTIATE)

}  // namespace saddlecheck
