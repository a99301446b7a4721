#include "saddlecheck/engine/prove/ratio.hpp"

#include <algorithm>

#include "saddlecheck/number/fractions.hpp"

namespace saddlecheck::sdp {
namespace {

// Relative gaps. The last digits of a large program cost as much as the first.
constexpr double wanted_gap = 2e-7;
constexpr double wanted_gap_with_many = 2e-5;
constexpr int many_facts = 400;

class RatioSolver {
 public:
  RatioSolver(const FormalProgram& program, const Goal& goal, Effort& effort)
      : program_(program), goal_(goal), effort_(effort), bound_{{program, goal.left, goal.right}} {
    const bool is_large = std::ranges::count(program.facts, true, &Fact::is_likely) > many_facts;
    tolerance_ = bound_.question.tolerance = is_large ? wanted_gap_with_many : wanted_gap;
    bound_.width = 4.5 * tolerance_;
  }

  RatioBound run() && {
    bound_.has_no_ratio = is_sum_of_squares(-goal_.right);
    if (!bound_.has_no_ratio)
      solve_until(bound_.question, effort_, [&](const Solution& solution) { return take(solution); });
    return std::move(bound_);
  }

 private:
  FormalNumber target_of(const Real& ratio) const { return ratio * goal_.right - goal_.left; }
  bool improves(const Real& ratio) const { return !bound_.upper || ratio < *bound_.upper; }
  bool is_near(double estimate) const {
    return bound_.upper && std::abs(bound_.upper->to_double() / estimate - 1) < 3 * tolerance_;
  }

  bool take(const Solution& solution) {
    ++attempts_;
    if (solution.is_infeasible)
      return bound_.has_no_ratio = prove_goal(program_, -goal_.right, effort_).proof.has_value();
    if (!bound_.upper) bound_.solution = solution;
    // A ratio that stays out of sight under every scaling is taken to be unbounded.
    bound_.seems_unbounded |= solution.is_unbounded;
    if (solution.is_unbounded) return attempts_ >= 3;
    if (round(solution, {})) return true;
    if (solution.models.empty() || solution.error > 1e-4) return false;
    if (attempts_ == 1 && round_on_face(solution.value)) return true;
    // More digits would help only if the solver had lacked them.
    const bool is_last = attempts_ == 3 && solution.is_accurate && bound_.upper;
    return is_last || (guess(solution.value) && (solution.is_accurate || bound_.upper->is_exact_zero()));
  }

  // Returns whether the bound is now as good as is wanted.
  bool round(const Solution& solution, const Kernel& kernel) {
    const int bits = solution.is_wide ? 180 : 46;
    for (const Dual& dual : solution.duals) {
      const Real ratio = exact_above(dual.bound, bits);
      if (!improves(ratio) || !round_inside(program_, target_of(ratio), dual, bits, kernel)) continue;
      bound_.upper = ratio;
      if (kernel.empty()) bound_.solution = solution;
      return dual.gap < 3 * tolerance_ && is_near(solution.value);
    }
    return false;
  }

  // Where both sides can stay as they are while the points run off, no dual lies inside the cone. A proof of a
  // generous bound shows on which face they all lie.
  bool round_on_face(double estimate) {
    const Real generous = exact_above(Real::from_double(estimate + std::abs(estimate) / 2), 3);
    const std::optional<Rounded> loose = prove_goal(program_, target_of(generous), effort_, {}, true).proof;
    if (!loose) return false;
    if (improves(generous)) bound_.upper = generous;
    if (loose->kernel.empty()) return false;
    Question narrower = bound_.question;
    narrower.only = loose->support;
    return round(solve_in_double(narrower, effort_), loose->kernel);
  }

  // The ratio may be a simple fraction, or else a little above the estimate.
  bool guess(double estimate) {
    const Real centre = Real::from_double(estimate);
    const Real room = abs(centre) * Real::from_double(2 * tolerance_);
    const Real simple = std::abs(estimate) < 1e-9 ? Real() : simplest_between(centre - room, centre + room);
    for (const Real& ratio : {simple, exact_above(centre + room), exact_above(centre + 200 * room)}) {
      if (!improves(ratio) || (ratio == simple && is_simpler(Real(1) / 300, simple))) continue;
      if (!prove_goal(program_, target_of(ratio), effort_, {}, program_.size() > 12).proof) continue;
      bound_.upper = ratio;
      return ratio == simple || is_near(estimate);
    }
    return false;
  }

  const FormalProgram& program_;
  const Goal& goal_;
  Effort& effort_;
  RatioBound bound_;
  double tolerance_;
  int attempts_ = 0;
};

}  // namespace

RatioBound bound_ratio(const FormalProgram& program, const Goal& goal, Effort& effort) {
  return RatioSolver(program, goal, effort).run();
}

}  // namespace saddlecheck::sdp
