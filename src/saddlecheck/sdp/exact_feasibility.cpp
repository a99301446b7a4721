#include "saddlecheck/sdp/exact_feasibility.hpp"

#include <array>

#include "saddlecheck/sdp/exact_point.hpp"
#include "saddlecheck/sdp/null_vectors.hpp"

namespace saddlecheck::sdp {
namespace {

using Arrival = CentralPath::Arrival;

// The values of mu at which the path is looked at.
constexpr std::array stations{1e-4, 1e-7, 1e-10, 1e-13, 1e-16, 1e-19};

bool meets(const ExactSolution& solution, const ExactProblem::Equation& equation) {
  Real sum;
  for (const auto& [block, row, column, factor] : equation.terms)
    sum += factor * (block == ExactProblem::free_block ? solution.free[row] : solution.blocks[block](row, column));
  return sum == equation.total;
}

ExactOutcome search(ReducedProblem problem, WorkMeter& meter) {
  if (!problem.simplify(meter)) return {std::nullopt, true};
  CentralPath path(problem, meter);
  std::optional<PathPoint> earlier;
  std::vector<ReducedProblem::NullVector> tried;
  bool stops_if_definite = true;
  for (const double mu : stations) {
    const Arrival arrival = path.descend_to(mu, stops_if_definite);
    if (arrival == Arrival::infeasible) return {std::nullopt, true};
    if (arrival == Arrival::definite) {
      if (auto values = exact_point_near(problem, path.point(), path.scales(), meter))
        return {problem.restore(*std::move(values))};
      stops_if_definite = false;
      continue;
    }
    if (earlier && path.point().mu < earlier->mu / 10) {
      std::vector<ReducedProblem::NullVector> kernel = guess_null_vectors(*earlier, path.point(), path.scales());
      if (!kernel.empty() && kernel != tried) {
        ReducedProblem face = problem;
        face.restrict_to(kernel);
        ExactOutcome outcome = search(std::move(face), meter);
        if (outcome.solution) return outcome;
        tried = std::move(kernel);
      }
    }
    if (arrival == Arrival::stalled) break;
    earlier = path.point();
  }
  return {};
}

}  // namespace

ExactOutcome solve_exactly(const ExactProblem& problem, double work_allowed, const std::function<bool()>& should_stop) {
  const KeepExact exact;
  WorkMeter meter(work_allowed, should_stop);
  ExactOutcome outcome = search(ReducedProblem(problem), meter);
  // An equation may have been dropped for a dependence that holds only modulo the prime.
  const auto is_met = [&](const ExactProblem::Equation& equation) { return meets(*outcome.solution, equation); };
  if (outcome.solution && !std::ranges::all_of(problem.equations, is_met)) outcome.solution.reset();
  outcome.seems_infeasible = outcome.seems_infeasible && !meter.is_spent();
  outcome.work = meter.done();
  return outcome;
}

}  // namespace saddlecheck::sdp
