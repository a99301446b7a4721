#include "saddlecheck/sdp/exact_feasibility.hpp"

#include "saddlecheck/sdp/shortening.hpp"

namespace saddlecheck::sdp {
namespace {

bool meets(const ExactSolution& solution, const ExactProblem::Equation& equation) {
  Real sum;
  for (const auto& [block, row, column, factor] : equation.terms)
    sum += factor * (block == ExactProblem::free_block ? solution.free[row] : solution.blocks[block](row, column));
  return sum == equation.total;
}

}  // namespace

ExactOutcome solve_exactly(const ExactProblem& problem, double work_allowed, const std::function<bool()>& should_stop) {
  constexpr double least_for_shortening = 1e8;
  const KeepExact exact;
  WorkMeter meter(work_allowed, should_stop);
  FaceSearch search = search_faces(ReducedProblem(problem), meter);
  if (!search.found) return {std::nullopt, search.seems_infeasible, meter.done()};
  // Shortening may cost as much again.
  meter.allow_at_most(std::max(meter.done(), least_for_shortening));
  ExactSolution solution = shortened(*std::move(search.found), meter);
  // An equation may have been dropped for a dependence that holds only modulo the prime.
  const auto is_met = [&](const ExactProblem::Equation& equation) { return meets(solution, equation); };
  if (!std::ranges::all_of(problem.equations, is_met)) return {std::nullopt, false, meter.done()};
  return {std::move(solution), false, meter.done()};
}

}  // namespace saddlecheck::sdp
