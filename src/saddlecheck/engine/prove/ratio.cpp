#include "saddlecheck/engine/prove/ratio.hpp"

#include <algorithm>

#include "saddlecheck/engine/prove/countermodel.hpp"
#include "saddlecheck/engine/prove/tiers.hpp"
#include "saddlecheck/number/fractions.hpp"

namespace saddlecheck::sdp {
namespace {

// Where a program has basic facts to fall back on, it is solved whole only up to this size.
constexpr int most_leaves_beyond_basic = 80;
// Its many equations would make weights on a face cost seconds.
constexpr int most_equations_on_a_face = 64;

// Relative gaps. The last digits of a large program cost as much as the first.
constexpr double wanted_gap = 2e-7;
constexpr double wanted_gap_with_many = 2e-5;
constexpr int many_likely_facts = 400;
constexpr double nearly_sharp = 2e-5;
// An estimate below this is taken for 0.
constexpr double zero_ratio = 1e-9;

class RatioSolver {
 public:
  RatioSolver(const FormalProgram& program, const Goal& goal, Effort& effort, Care care)
      : program_(program), goal_(goal), effort_(effort), care_(care), bound_{{program, goal.left, goal.right}} {
    const bool has_many = std::ranges::count(program.facts, true, &Fact::is_likely) > many_likely_facts;
    tolerance_ = bound_.question.tolerance = has_many ? wanted_gap_with_many : wanted_gap;
    bound_.width = 4.5 * tolerance_;
  }

  RatioBound run() && {
    bound_.has_no_ratio = is_sum_of_squares(-goal_.right);
    if (!bound_.has_no_ratio && (tiers_.empty() || program_.size() <= most_leaves_beyond_basic))
      solve_until(bound_.question, effort_,
                  [&](const Solution& solution) { return take(solution) || care_ == Care::quick; });
    if (put_off_ && !is_near(bound_.solution.value)) guess(*put_off_);
    bound_.is_sharp =
        bound_.has_no_ratio || is_near(bound_.solution.value) || (bound_.upper && bound_.upper->is_exact_zero());
    if (!tiers_.empty() && !bound_.is_sharp && use_basic_facts()) return std::move(bound_);
    if (care_ == Care::quick) return std::move(bound_);
    if (!bound_.has_no_ratio) try_the_claim_itself();
    if (seems_unbounded_ && !bound_.upper && !bound_.has_no_ratio) find_large_ratio();
    return std::move(bound_);
  }

 private:
  // Returns whether they give a bound.
  bool use_basic_facts() {
    const LowerTier& tier = tiers_.front();
    const RatioBound basic = RatioSolver(tier.program, goal_, effort_, care_).run();
    if (basic.upper && improves(*basic.upper)) keep(*basic.upper, tier.lifted(basic.weights));
    return basic.upper.has_value();
  }

  bool is_large() const { return program_.size() > 12; }
  FormalNumber target_of(const Real& ratio) const { return ratio * goal_.right - goal_.left; }
  bool improves(const Real& ratio) const { return !bound_.upper || ratio < *bound_.upper; }
  bool is_within(double gap, double estimate) const {
    return bound_.upper && std::abs(bound_.upper->to_double() / estimate - 1) < gap;
  }
  bool is_near(double estimate) const { return is_within(3 * tolerance_, estimate); }

  void keep(const Real& upper, Weights weights) {
    bound_.upper = upper;
    bound_.weights = std::move(weights);
  }

  bool show_no_ratio() {
    const Attempt attempt = prove_goal(program_, -goal_.right, effort_);
    if (!attempt.proof) return false;
    bound_.upper.reset();
    bound_.weights = attempt.proof->weights;
    return bound_.has_no_ratio = true;
  }

  // A proof needs less of the solver than a ratio does, so a claim that has one always gets the bound 1.
  void try_the_claim_itself() {
    constexpr double nearly_one = 1.001;
    const Solution& solution = bound_.solution;
    const bool seems_false = solution.error < 1e-4 && solution.value > nearly_one;
    if (seems_false || (bound_.upper && bound_.upper->to_double() < nearly_one)) return;
    if (const Attempt attempt = prove_goal(program_, target_of(1), effort_); attempt.proof)
      keep(1, attempt.proof->weights);
  }

  void find_large_ratio() {
    FormalProgram with_ratio = program_;
    with_ratio.facts.push_back({"the right side is positive", goal_.right});
    for (const Real ratio : {1'000'000, 1000, 10}) {
      const FormalNumber excess = -target_of(goal_.is_squared ? square(ratio) : ratio);
      if (!certify_model({with_ratio, excess}, bound_.solution, {excess, goal_.right}, effort_)) continue;
      bound_.exceeds = ratio;
      return;
    }
  }

  bool take(const Solution& solution) {
    ++attempts_;
    if (solution.is_infeasible) return show_no_ratio();
    if (!bound_.upper) bound_.solution = solution;
    // A ratio that stays out of sight under every scaling is given up.
    seems_unbounded_ |= solution.is_unbounded;
    if (solution.is_unbounded) return attempts_ >= 3;
    if (round(solution, {})) return true;
    if (!tiers_.empty() && attempts_ < 3 &&
        std::ranges::count(program_.facts, true, &Fact::is_equality) > most_equations_on_a_face)
      return false;
    if (solution.models.empty() || solution.error > 1e-4) return false;
    if (care_ == Care::quick) return guess(solution.value);
    if (care_ == Care::usual && attempts_ >= 2 && solution.error < nearly_sharp &&
        is_within(nearly_sharp, solution.value))
      return true;
    if (attempts_ == 1 && round_on_face(solution.value)) return true;
    // In a large program, rescaling costs less than proofs of guesses that are made from an inaccurate estimate.
    if (attempts_ == 1 && !solution.is_accurate && is_large() && std::abs(solution.value) >= zero_ratio) {
      put_off_ = solution.value;
      return false;
    }
    // More digits would help only if the solver had lacked them.
    const bool is_last = attempts_ == 3 && solution.is_accurate && bound_.upper;
    return is_last || (guess(solution.value) && (solution.is_accurate || bound_.upper->is_exact_zero()));
  }

  // Returns whether the bound is now as good as is wanted.
  bool round(const Solution& solution, const Kernel& kernel) {
    const int bits = solution.is_wide ? 180 : 46;
    for (const Dual& dual : solution.duals) {
      const Real ratio = exact_above(dual.bound, bits);
      if (!improves(ratio)) continue;
      std::optional<Weights> weights = round_inside(program_, target_of(ratio), dual, bits, kernel);
      if (!weights) continue;
      keep(ratio, *std::move(weights));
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
    if (improves(generous)) keep(generous, loose->weights);
    if (loose->kernel.empty()) return false;
    Question narrower = bound_.question;
    narrower.only = loose->support;
    return round(solve_in_double(narrower, effort_), loose->kernel);
  }

  // The ratio may be a simple fraction, or else a little above the estimate.
  bool guess(double estimate) {
    const Real centre = Real::from_double(estimate);
    const Real room = abs(centre) * Real::from_double(2 * tolerance_);
    const Real simple = std::abs(estimate) < zero_ratio ? Real() : simplest_between(centre - room, centre + room);
    for (const Real& ratio : {simple, exact_above(centre + room), exact_above(centre + 200 * room)}) {
      if (!improves(ratio) || (ratio == simple && is_simpler(Real(1) / 300, simple))) continue;
      const Attempt attempt = prove_goal(program_, target_of(ratio), effort_, {}, care_ == Care::quick || is_large());
      if (!attempt.proof) continue;
      keep(ratio, attempt.proof->weights);
      return ratio == simple || is_near(estimate);
    }
    return false;
  }

  const FormalProgram& program_;
  const Goal& goal_;
  Effort& effort_;
  Care care_;
  RatioBound bound_;
  double tolerance_;
  std::vector<LowerTier> tiers_ = lower_tiers(program_);
  int attempts_ = 0;
  std::optional<double> put_off_;  // an estimate from which to guess if nothing better comes
  bool seems_unbounded_ = false;
};

}  // namespace

RatioBound bound_ratio(const FormalProgram& program, const Goal& goal, Effort& effort, Care care) {
  return RatioSolver(program, goal, effort, care).run();
}

}  // namespace saddlecheck::sdp
