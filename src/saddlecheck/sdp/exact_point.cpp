#include "saddlecheck/sdp/exact_point.hpp"

#include "saddlecheck/number/elimination.hpp"
#include "saddlecheck/sdp/cholesky.hpp"

namespace saddlecheck::sdp {
namespace {

using Block = ReducedProblem::Block;
constexpr int unit = ReducedProblem::unit;

// Each variable is measured by its size: the root of the two diagonal entries beside it, as a power of two.
struct Measured {
  std::vector<double> sizes;
  std::vector<double> shares;
};

Measured measure(const ReducedProblem& problem, const PathPoint& point, const std::vector<double>& scales) {
  BlockDiagonal<double> x = point.x.cast<double>();
  x.add_to_diagonal(-point.mu);
  x.entries /= x.entries[0] * scales[0] * scales[0];
  Measured measured{std::vector<double>(problem.variables()), std::vector<double>(problem.variables())};
  for (int b = 0; b < x.blocks(); ++b) {
    const auto block = x.block(b);
    const double* const scale = &scales[x.places[b].first_row];
    for (int j = 0; j < x.size(b); ++j) {
      for (int i = 0; i <= j; ++i) {
        const double size = std::exp2(std::round(std::log2(block(i, i) * block(j, j)) / 2));
        const int variable = problem.blocks()[b].variable(i, j);
        measured.sizes[variable] = size * scale[i] * scale[j];
        measured.shares[variable] = block(i, j) / size;
      }
    }
  }
  return measured;
}

std::vector<Terms<double>> in_shares(const ReducedProblem& problem, const std::vector<double>& sizes) {
  std::vector<Terms<double>> equations;
  for (const Terms<Real>& equation : problem.equations()) {
    Terms<double>& terms = equations.emplace_back();
    for (const auto& [variable, factor] : equation) terms.emplace_back(variable, factor.to_double() * sizes[variable]);
  }
  return equations;
}

// The pivots' shares in terms of the others'. Exact numbers are slow, but tell apart equations that nearly agree.
std::optional<std::vector<Substitution<double>>> choose_pivots(const ReducedProblem& problem,
                                                               const std::vector<double>& sizes, WorkMeter& meter) {
  constexpr double threshold = 0.2;
  const auto merit = [](int variable, double factor) { return variable == unit ? 0.0 : std::abs(factor); };
  SparseElimination<double> fast(in_shares(problem, sizes), problem.variables(), meter);
  if (!fast.run(merit, threshold)) return std::nullopt;
  if (fast.solved().size() == problem.equations().size()) return std::move(fast.substitutions());
  const auto exact_merit = [&](int variable, const Real& factor) {
    return merit(variable, factor.to_double() * sizes[variable]);
  };
  SparseElimination<Real> exact(problem.equations(), problem.variables(), meter);
  if (!exact.run(exact_merit, threshold)) return std::nullopt;
  std::vector<Substitution<double>> pivots;
  for (const auto& [pivot, value] : exact.substitutions()) {
    pivots.push_back({pivot, {}});
    for (const auto& [variable, factor] : value)
      pivots.back().value.emplace_back(variable, factor.to_double() * sizes[variable] / sizes[pivot]);
  }
  return pivots;
}

bool looks_semidefinite(const ReducedProblem& problem, const Measured& at, BlockDiagonal<double> scratch) {
  constexpr double rounding = 1e-13;
  for (int b = 0; b < scratch.blocks(); ++b) {
    const Block& block = problem.blocks()[b];
    for (int j = 0; j < block.size(); ++j) {
      for (int i = j; i < block.size(); ++i) {
        const int variable = block.variable(i, j);
        scratch.block(b)(i, j) = (at.shares[variable] + (i == j ? rounding : 0)) * at.sizes[variable];
      }
    }
  }
  return factor_definite(scratch);
}

// Solves for the pivots exactly, with the other variables as they are.
std::optional<std::vector<Real>> repaired(const ReducedProblem& problem, const Measured& at,
                                          const std::vector<bool>& is_pivot, WorkMeter& meter) {
  std::vector<Real> values(problem.variables());
  for (int v = 0; v < problem.variables(); ++v) {
    if (!is_pivot[v]) values[v] = Real::from_double(at.shares[v] * at.sizes[v]);
  }
  std::vector<Terms<Real>> equations;
  for (const Terms<Real>& equation : problem.equations()) {
    Terms<Real> terms{{unit, 0}};
    for (const auto& [variable, factor] : equation) {
      if (is_pivot[variable]) {
        terms.emplace_back(variable, factor);
      } else {
        terms[0].second += factor * values[variable];
      }
    }
    if (terms[0].second.is_exact_zero()) terms.erase(terms.begin());
    equations.push_back(std::move(terms));
  }
  SparseElimination<Real> elimination(std::move(equations), problem.variables(), meter);
  if (!elimination.run([](int variable, const Real&) { return variable == unit ? 0.0 : 1.0; })) return std::nullopt;
  if (!std::ranges::all_of(elimination.equations(), &Terms<Real>::empty)) return std::nullopt;
  substitute_back(elimination.substitutions(), values);
  return values;
}

bool is_semidefinite(const ReducedProblem& problem, const std::vector<Real>& values) {
  return std::ranges::all_of(problem.blocks(), [&](const Block& block) {
    return is_positive_semidefinite(
        Matrix<Real>::from(block.size(), block.size(), [&](int i, int j) { return values[block.variable(i, j)]; }));
  });
}

}  // namespace

std::optional<std::vector<Real>> exact_point_near(const ReducedProblem& problem, const PathPoint& point,
                                                  const std::vector<double>& scales, WorkMeter& meter) {
  constexpr int most_bits = 48;
  const Measured near = measure(problem, point, scales);
  const auto pivots = choose_pivots(problem, near.sizes, meter);
  if (!pivots) return std::nullopt;
  std::vector<bool> is_pivot(problem.variables());
  for (const Substitution<double>& substitution : *pivots) is_pivot[substitution.variable] = true;
  for (int bits = 0; bits <= most_bits && !meter.is_spent(); bits += 1 + bits / 8) {
    Measured rounded = near;
    for (double& share : rounded.shares) share = std::ldexp(std::round(std::ldexp(share, bits)), -bits);
    substitute_back(*pivots, rounded.shares);
    meter.add(30.0 * problem.variables());
    if (!looks_semidefinite(problem, rounded, BlockDiagonal<double>::zero(point.x.places))) continue;
    std::optional<std::vector<Real>> values = repaired(problem, rounded, is_pivot, meter);
    if (values && is_semidefinite(problem, *values)) return values;
  }
  return std::nullopt;
}

}  // namespace saddlecheck::sdp
