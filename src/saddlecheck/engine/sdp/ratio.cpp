#include "saddlecheck/engine/sdp/ratio.hpp"

#include <algorithm>

#include "saddlecheck/number/fractions.hpp"

namespace saddlecheck::sdp {
namespace {

// Relative gaps. The last digits of a large program cost as much as the first.
constexpr double wanted_gap = 2e-7;
constexpr double wanted_gap_with_many = 2e-5;
constexpr int many_facts = 400;

}  // namespace

RatioBound bound_ratio(const FormalProgram& program, const Goal& goal, Effort& effort) {
  RatioBound bound{{program, goal.left, goal.right, wanted_gap}};
  if (std::ranges::count(program.facts, true, &Fact::is_likely) > many_facts)
    bound.question.tolerance = wanted_gap_with_many;
  const double tolerance = bound.question.tolerance;
  bound.width = 4.5 * tolerance;
  if (is_sum_of_squares(-goal.right)) {
    bound.has_no_ratio = true;
    return bound;
  }
  const auto target_of = [&](const Real& ratio) { return ratio * goal.right - goal.left; };
  const auto improves = [&](const Real& ratio) { return !bound.upper || ratio < *bound.upper; };
  // Without a dual inside the cone, the ratio may be a simple fraction, or a little above the estimate.
  const auto try_from_estimate = [&](double estimate) {
    const Real centre = Real::from_double(estimate);
    const Real room = abs(centre) * Real::from_double(2 * tolerance);
    const Real simple = std::abs(estimate) < 1e-9 ? Real() : simplest_between(centre - room, centre + room);
    for (const Real& ratio : {simple, exact_above(centre + room)}) {
      // Only a very simple fraction is likely to be the ratio itself.
      if (ratio == simple && is_simpler(Real(1) / 300, simple)) continue;
      if (!improves(ratio) || !prove_goal(program, target_of(ratio), effort, {}, program.size() > 12).proof) continue;
      bound.upper = ratio;
      return true;
    }
    return false;
  };
  int attempts = 0;
  solve_until(bound.question, effort, [&](const Solution& solution) {
    if (solution.is_infeasible) return bound.has_no_ratio = prove_goal(program, -goal.right, effort).proof.has_value();
    if (!bound.upper) bound.solution = solution;
    // A ratio that stays out of sight under every scaling is taken to be unbounded.
    bound.seems_unbounded |= solution.is_unbounded;
    if (solution.is_unbounded) return ++attempts == 3;
    for (const Dual& dual : solution.duals) {
      const Real ratio = exact_above(dual.bound, solution.is_wide ? 180 : 46);
      if (!improves(ratio) || !round_inside(program, target_of(ratio), dual, solution.is_wide ? 180 : 46)) continue;
      bound.upper = ratio;
      bound.solution = solution;
      const double gap = std::max(dual.gap, std::abs(ratio.to_double() / solution.value - 1));
      if (gap < 3 * tolerance) return true;
      break;
    }
    return solution.error < 1e-6 && !solution.models.empty() && try_from_estimate(solution.value) &&
           (solution.is_accurate || bound.upper->is_exact_zero());
  });
  return bound;
}

}  // namespace saddlecheck::sdp
