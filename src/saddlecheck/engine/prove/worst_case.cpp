#include "saddlecheck/engine/prove/worst_case.hpp"

#include "saddlecheck/claim/formal/proof_data.hpp"
#include "saddlecheck/claim/verifier.hpp"
#include "saddlecheck/engine/equations/exact_solution.hpp"
#include "saddlecheck/engine/prove/lower_bound.hpp"
#include "saddlecheck/engine/prove/members.hpp"
#include "saddlecheck/engine/prove/open_cases.hpp"
#include "saddlecheck/engine/prove/probes.hpp"
#include "saddlecheck/engine/prove/prover.hpp"
#include "saddlecheck/engine/prove/ratio.hpp"
#include "saddlecheck/number/fractions.hpp"
#include "saddlecheck/number/text.hpp"
#include "saddlecheck/support/progress.hpp"

namespace saddlecheck {
namespace {

// A bracket of this relative width is final.
constexpr double closed_width = 9e-7;
// In a larger program, or within this relative width, a brief search does not go past its first climb.
constexpr int most_leaves_to_search = 16;
constexpr double narrow_width = 1e-4;
// With irrational data: for the sums in symbols, and then for the weights in symbols.
constexpr std::int64_t work_on_sums = 200'000'000;
constexpr std::int64_t work_on_weights = 100'000'000;
constexpr double sdp_ends = 0.7;
constexpr double sdp_is_stopped = 0.8;  // even in the middle of a step

class Bracket {
 public:
  Bracket(const Claim& claim, const RunOptions& options) : job_{claim, options, Deadline(options), unmeasured} {}

  WorstCase run(const std::vector<Instance>& given) && {
    for (const Instance& instance : given) lower_.consider(instance, Stage::example);
    const RunOptions& options = job_.options;
    const Job first = job_.until(job_.deadline.at_share(sdp_ends));
    sdp::Effort effort{first, full_sdp_effort};
    if (options.stages.contains(Stage::sdp)) {
      note_progress("solving its programs");
      bound_in_time(sdp_is_stopped, [&] { bound_from_above(effort); });
    } else {
      note("the sdp stage was left out");
    }
    // The trial runs report the mistakes in a claim that the solver did not meet.
    if (!is_closed()) lower_.measured_job();
    run_within(job_.deadline.limit(), [&] { raise_lower_bound(); });
    if (result_.upper && !is_exhaustive_) bound_in_time(1, [&] { extend_to_all_values(effort); });
    note_progress("certifying");
    certify();
    if (!result_.lower && !result_.upper) note("no instance has an inequality with a positive right side");
    if (result_.upper && !reaches(*result_.upper, width_)) result_.reason = why_it_is_wide();
    return std::move(result_);
  }

 private:
  // An upper bound from only some of the work is none.
  void bound_in_time(double share, const std::function<void()>& work) {
    if (run_within(job_.deadline.limit(share), work)) return;
    result_.upper.reset();
    note(is_interrupted() ? "it was interrupted" : "the time ran out");
  }

  void raise_lower_bound() {
    const RunOptions& options = job_.options;
    if (options.stages.contains(Stage::search) || options.stages.contains(Stage::sample)) search_from_below();
    if (options.stages.contains(Stage::example)) {
      for (const Instance& example : job_.claim.examples()) lower_.consider(example, Stage::example);
    }
  }

  void note(const std::string& reason) {
    if (result_.reason.empty()) result_.reason = reason;
  }

  bool reaches(const Real& upper, double width) const {
    const Real room = upper.is_exact_zero() ? to_real(square(width)) : to_real(width) * abs(upper);
    return result_.lower && is_less_equal(upper - *result_.lower, room) == Truth::yes;
  }
  bool is_asked_for_more() const { return job_.options.seconds || job_.options.cases; }
  bool is_closed() const { return is_exhaustive_ && result_.upper && reaches(*result_.upper, width_); }

  GoalProof solve_goal(const FormalProgram& program, const Goal& goal, sdp::Effort& effort) {
    const bool is_rational = sdp::is_rational(program, goal.left + goal.right);
    const sdp::Care full_care = is_asked_for_more() ? sdp::Care::thorough : sdp::Care::usual;
    const sdp::RatioBound bound =
        sdp::bound_ratio(program, goal, effort, is_rational || !is_first_pass_ ? full_care : sdp::Care::quick);
    is_sharp_ &= bound.is_sharp;
    is_blurred_ |= !is_rational && !bound.is_sharp;
    GoalProof proof{identity_of(bound.weights), bound.has_no_ratio ? std::nullopt : bound.upper};
    if (bound.has_no_ratio) return proof;
    const sdp::Solution& solution = bound.solution;
    std::optional<Real> upper = bound.upper;
    if (upper && goal.is_squared) upper = exact_above(sqrt(max(*upper, 0)), bound_bits);
    if (upper) {
      result_.upper = result_.upper ? max(*result_.upper, *upper) : *upper;
    } else {
      note(bound.exceeds ? "the ratio of " + goal.name + " exceeds " + to_string(*bound.exceeds) +
                               (program.is_relaxed ? " in its relaxed program" : "")
           : effort.is_spent() ? std::string(sdp::too_costly)
                               : "no upper bound could be certified for " + goal.name);
    }
    width_ = std::max(width_, bound.width);
    const bool is_estimated = !solution.is_unbounded && !solution.models.empty() && solution.error < 1e-4;
    const double estimate = goal.is_squared ? std::sqrt(std::abs(solution.value)) : solution.value;
    estimate_ = std::max(estimate_, upper && bound.is_sharp ? upper->to_double() : is_estimated ? estimate : HUGE_VAL);
    if (run_ == Path::Run::enclosed && (upper || is_estimated || !is_first_pass_ || is_rational))
      round_to_instances(bound, goal, effort, upper && (bound.is_sharp || !is_estimated) ? upper : std::nullopt,
                         is_estimated);
    return proof;
  }

  // It aims just below the upper bound if that is given, or else below the solver's estimate, or else at the ratio 1.
  void round_to_instances(const sdp::RatioBound& bound, const Goal& goal, sdp::Effort& effort,
                          const std::optional<Real>& upper, bool is_estimated) {
    // The program of a subclass costs twice as much again, and in a long run one climb tends to do as well.
    const FormalProgram& program = bound.question.program;
    const bool climbs = job_.options.stages.contains(Stage::search) && !is_asked_for_more();
    if (upper && climbs && sdp::lacks_tables(program) && program.size() > most_leaves_to_search) return;
    const sdp::Solution& solution = bound.solution;
    const double top = upper ? bound.upper->to_double() : solution.value;
    const Real target = upper ? *upper : to_real(!is_estimated ? 1 : goal.is_squared ? std::sqrt(std::abs(top)) : top);
    // A bound of 0, as on the change of a potential, leaves no room for rounding. A simple instance often reaches it.
    if (target.is_exact_zero() && climbs && !result_.lower) lower_.climb_once(LowerBound::Length::brief);
    // A model a little further from the worst case is easier to make strictly feasible.
    sdp::Effort little{effort.job, std::min(effort.left, routine_sdp_effort)};
    for (const double width : {bound.width, 100 * bound.width}) {
      const auto is_enough = [&] { return upper || is_estimated ? reaches(target, width) : result_.lower > target; };
      if (is_enough()) break;
      const double aim = upper || is_estimated ? top - 0.9 * width * std::abs(solution.value) : 1;
      const FormalNumber excess = goal.left - Real::from_double(aim) * goal.right;
      const auto take = [&](const Instance& instance) {
        lower_.consider(instance, Stage::sdp);
        return is_enough();
      };
      const auto take_near = [&](const Instance& near) {
        return take(near) || (loose_ && offer_exact_solutions(*loose_, job_.options.overrides, near, take));
      };
      if (sdp::lacks_tables(program)) {
        sdp::offer_members(bound.question, solution, excess, little, take_near);
      } else {
        sdp::offer_instances(bound.question, solution, excess, little, take_near);
      }
    }
  }

  std::vector<GoalProof> solve_program(const FormalProgram& program, sdp::Effort& effort) {
    if (program.ending == FormalProgram::Ending::undefined) {
      note("it may be undefined: " + program.goals.front().name);
      return {};
    }
    result_.is_relaxed |= program.is_relaxed;
    largest_ = std::max(largest_, program.size());
    has_squared_goal_ |= std::ranges::any_of(program.goals, &Goal::is_squared);
    std::vector<GoalProof> proofs;
    proofs.reserve(program.goals.size());
    for (const Goal& goal : program.goals)
      proofs.push_back(goal.is_identity ? GoalProof() : solve_goal(program, goal, effort));
    return proofs;
  }

  void solve_programs(sdp::Effort& effort, Path::Run run) {
    run_ = run;
    result_.upper.reset();
    result_.reason.clear();
    is_sharp_ = true;
    Datum::List cases;
    const auto visit = [&](const Path& path, const FormalProgram& program) {
      cases.push_back(write_case(path, program, solve_program(program, effort)));
      return true;
    };
    const sdp::Probing probing = sdp::for_each_probe(effort, visit, run != Path::Run::enclosed, run);
    note(probing.obstacle);
    is_exhaustive_ = probing.is_exhaustive;
    proof_ = write_proof(run, std::move(cases));
    if (!result_.reason.empty() || (run != Path::Run::enclosed && !is_exhaustive_)) result_.upper.reset();
  }

  // Intervals hide what cancels exactly. So where they give no sharp bound at once, the sums are worked out in symbols
  // first, and then the weights are too.
  void bound_from_above(sdp::Effort& effort) {
    solve_programs(effort, Path::Run::enclosed);
    is_first_pass_ = false;
    if (!is_blurred_) return;
    const double estimate = estimate_;
    const auto end = job_.deadline.limit(sdp_ends).end;
    const auto limit = [&](std::int64_t work) { return Limit{end, is_asked_for_more() ? Limit::any_work : work}; };
    bool has_followed = false;
    if (is_exhaustive_) {
      keep_if_better(limit(work_on_sums), [&] {
        solve_programs(effort, Path::Run::evaluated);
        has_followed = is_exhaustive_;
      });
      if (result_.upper && is_sharp_) return;
      if (!result_.upper && std::isfinite(estimate))
        keep_if_better(limit(work_on_weights), [&] { prove_near(estimate, effort); });
    }
    if (!result_.upper ? !has_followed || !std::isfinite(estimate) : !is_sharp_ && !has_followed)
      keep_if_better({end}, [&] { solve_programs(effort, Path::Run::enclosed); });
    run_ = Path::Run::enclosed;
    if (!result_.upper && has_followed && std::isfinite(estimate)) {
      result_.reason = "no exact weights were found for its irrational numbers; round them to fractions";
    }
  }

  void keep_if_better(const Limit& limit, const std::function<void()>& attempt) {
    auto state = std::tie(result_.upper, result_.reason, proof_, is_exhaustive_, is_sharp_);
    const std::tuple before{result_.upper, result_.reason, proof_, is_exhaustive_, is_sharp_};
    const std::optional<Real>& earlier = std::get<0>(before);
    const bool is_finished = run_within(limit, attempt);
    const bool is_better =
        result_.upper ? !earlier || *result_.upper <= *earlier : !earlier && run_ == Path::Run::enclosed;
    if (!is_finished || !is_better) state = before;
  }

  void prove_near(double estimate, sdp::Effort& effort) {
    constexpr double noise = 1e-7;
    const double room = std::abs(estimate) * width_;
    const Real ratio = std::abs(estimate) < noise
                           ? Real()
                           : simplest_between(to_real(estimate + room / 4), to_real(estimate + room / 2));
    sdp::FixedCases fixed(effort, nullptr, ratio);
    ProofSearch search = sdp::prove_open_cases(effort, fixed, ratio);
    if (!search.proof) return;
    result_.upper = ratio;
    result_.reason.clear();
    proof_ = *std::move(search.proof);
    is_sharp_ = true;
  }

  Real largest_seen() const {
    const Real seen = max(*result_.upper, result_.lower.value_or(*result_.upper));
    return has_squared_goal_ ? max(seen, 0) : seen;
  }

  // So far the bound holds only at the values that were probed. Those at which it then fails are probed too.
  void extend_to_all_values(sdp::Effort& effort) {
    constexpr int most_raises = 4;
    // In billionths of the ratio: around it, just above it, and well above it.
    constexpr std::array<std::pair<int, int>, 3> windows{{{-1000, 1000}, {250, 500}, {500'000, 1'000'000}}};
    std::string obstacle;
    for (std::size_t window = 0, raises = 0; window < windows.size() && result_.reason.empty();) {
      const Real seen = largest_seen();
      const Real unit = abs(seen) / 1'000'000'000;
      const auto [from, to] = windows[window++];
      const Real ratio = simplest_between(seen + from * unit, seen + to * unit);
      if (ratio < result_.lower.value_or(ratio)) continue;
      sdp::Effort share{effort.job, std::min(effort.left, open_sdp_effort)};
      ProofSearch search = search_for_ratio(share, ratio);
      if (search.proof) {
        result_.upper = ratio;
        proof_ = *std::move(search.proof);
        return;
      }
      obstacle = search.obstacle;
      for (const Path& path : search.failures) solve_program(sdp::program_at(path, effort), effort);
      if (largest_seen() > seen + windows.back().second * unit && ++raises <= most_raises) window = 0;
    }
    result_.upper.reset();
    note(obstacle);
  }

  // Only what the verifier accepts is a bound.
  void certify() {
    const ClaimInfo& info = job_.claim.info();
    while (result_.lower || result_.upper) {
      Certificate certificate{Certificate::Kind::bound,
                              info.id,
                              info.source,
                              job_.options.overrides,
                              result_.worst ? result_.worst->instance : Instance(),
                              proof_,
                              result_.lower,
                              result_.upper};
      const Verification verification = verify(job_.claim, certificate);
      if (verification.evidence) {
        result_.certificate = std::move(certificate);
        return;
      }
      note(verification.reason);
      if (!result_.upper) result_.worst.reset();
      (result_.upper ? result_.upper : result_.lower).reset();
    }
  }

  std::string why_it_is_wide() const {
    const std::string start = result_.lower ? "the bounds differ by more than a relative " +
                                                  std::string(width_ > closed_width ? "1e-4" : "1e-6") + ": "
                                            : "";
    const bool has_searched = job_.options.stages.contains(Stage::search);
    const std::string more = has_searched && !is_asked_for_more() ? "; --time tries for longer" : "";
    if (!is_sharp_) return start + "no exact weights were found nearer to the solver's estimate" + more;
    if (!is_exhaustive_)
      return start + "the upper one covers every value of the parameters, and only some were tried" + more;
    if (result_.is_relaxed) return start + "the program is relaxed, so its worst case may come from no instance" + more;
    return start + "the solver's worst case could not be rounded to an exact instance" + more;
  }

  void search_from_below() {
    const bool has_ceiling = result_.upper || (std::isfinite(estimate_) && !result_.is_relaxed);
    const bool is_brief = has_ceiling && !is_asked_for_more();
    // The solver has then been through the tables, which is most of what a full search would do.
    const bool has_solved_subclasses = result_.is_relaxed && result_.worst && result_.worst->found_by == Stage::sdp;
    // Random starts do not improve on a narrow bracket.
    const auto is_done = [&] {
      if (is_closed()) return true;
      return is_brief && is_exhaustive_ && reaches(result_.upper ? *result_.upper : to_real(estimate_), narrow_width);
    };
    if (largest_ > most_leaves_to_search ? is_done() : is_closed()) return;
    const auto length = is_brief ? LowerBound::Length::brief : LowerBound::Length::full;
    lower_.climb_once(length);
    if (is_done() || (is_brief && (largest_ > most_leaves_to_search || has_solved_subclasses))) return;
    lower_.search(length);
  }

  const Job job_;
  const std::unique_ptr<LoosenedClaim> loose_ = LoosenedClaim::of(job_.claim);
  WorstCase result_;
  LowerBound lower_{job_, result_};
  Datum proof_;  // of the upper bound
  bool is_exhaustive_ = false;
  Path::Run run_ = Path::Run::enclosed;
  bool is_first_pass_ = true;
  bool is_sharp_ = true;     // each goal's bound is close to the solver's estimate
  bool is_blurred_ = false;  // one with irrational data is not
  double estimate_ = -HUGE_VAL;
  bool has_squared_goal_ = false;
  int largest_ = 0;
  double width_ = closed_width;
};

}  // namespace

WorstCase worst_case(const Claim& claim, const RunOptions& options, const std::vector<Instance>& given) {
  RunOptions own = options;
  own.stops_at_violation = false;
  if (options.overrides.program) own.jobs = 1;
  const Activity activity(claim.info().id);
  return Bracket(claim, own).run(given);
}

}  // namespace saddlecheck
