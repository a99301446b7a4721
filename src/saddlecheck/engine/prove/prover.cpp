#include "saddlecheck/engine/prove/prover.hpp"

#include <algorithm>

#include "saddlecheck/claim/formal/proof.hpp"
#include "saddlecheck/engine/prove/parametric.hpp"
#include "saddlecheck/engine/prove/probes.hpp"
#include "saddlecheck/generate/random.hpp"
#include "saddlecheck/number/fractions.hpp"

namespace saddlecheck {
namespace {

// A proof this short is thinned out for its reader.
constexpr std::size_t most_facts_to_thin = 12;
constexpr int most_bisections = 10;
constexpr double most_effort_on_spans = 3e9;

class Prover {
 public:
  Prover(sdp::Effort& effort, Tally* tally, std::optional<Real> ratio)
      : effort_(effort), tally_(tally), ratio_(std::move(ratio)) {}

  ProofSearch run() && {
    const sdp::Probing probing = sdp::for_each_probe(effort_, [&](const FormalProgram& program) {
      result_.is_linear = true;
      if (add_case(program) && !program.goals.empty() && !program.parameters.empty())
        result_.proved_values.push_back(describe_values(program));
      return !is_refuted();
    });
    if (is_refuted()) return std::move(result_);
    if (probing.is_exhaustive || !result_.is_linear || seems_false_ || effort_.is_spent()) {
      note(probing.obstacle);
      // The cases so far are only those of the values that were probed.
      if (!probing.is_exhaustive) note(std::string(sdp::too_costly));

    } else {
      // A far value may be beyond the solver, and yet be covered by weights that were fitted at near ones.
      result_.obstacle.clear();
      cases_.clear();
      effort_.left = std::min(effort_.left, most_effort_on_spans);
      if (!cover({})) note("no weights were found that serve all values at once");
    }
    if (result_.obstacle.empty()) result_.proof = std::move(cases_);
    return std::move(result_);
  }

 private:
  bool is_refuted() const { return tally_ != nullptr && tally_->refutation; }
  void note(const std::string& obstacle) {
    if (result_.obstacle.empty()) result_.obstacle = obstacle;
  }

  void refute(const FormalProgram& program, const FormalNumber& excess, const sdp::Solution& solution) {
    sdp::offer_instances({program, excess}, solution, excess, effort_, [&](const Instance& instance) {
      // A model that fails its replay is the solver's fault, not the claim's.
      Tally own;
      own.examine(effort_.job, Stage::sdp, instance, true);
      if (own.refutation) tally_->add(std::move(own));
      return is_refuted();
    });
  }

  std::optional<Weights> prove(const FormalProgram& program, const Goal& goal) {
    if (ratio_ && goal.is_identity) return Weights();
    const FormalNumber target = (!ratio_           ? Real(1)
                                 : goal.is_squared ? square(*ratio_)
                                                   : *ratio_) *
                                    goal.right -
                                goal.left;
    const std::vector<Span> spans = spans_of(program);
    if (const auto wide = std::ranges::find_if_not(spans, &Span::is_single); wide != spans.end()) {
      return sdp::prove_on_span(program, target, *wide, effort_);
    }
    const sdp::Attempt attempt = sdp::prove_goal(program, target, effort_);
    if (attempt.proof) {
      const bool is_read = tally_ != nullptr && spans.empty() && program.goals.size() <= 4 &&
                           attempt.proof->weights.size() <= most_facts_to_thin;
      return (is_read ? sdp::with_fewest_facts(program, target, *attempt.proof, effort_) : *attempt.proof).weights;
    }
    if (attempt.is_disproved && !std::exchange(seems_false_, true)) result_.obstacle.clear();
    if (attempt.against && tally_ != nullptr) refute(program, -target, *attempt.against);
    const std::string place = spans.empty() ? "" : " at " + describe_values(program);
    note(attempt.is_disproved ? "the inequalities of its classes do not imply it" + place
         : effort_.is_spent() ? std::string(sdp::too_costly)
                              : "no exact weights were found" + place + "; a bound with a little slack may have some");
    return std::nullopt;
  }

  bool add_case(const FormalProgram& program) {
    const bool is_single = std::ranges::all_of(spans_of(program), &Span::is_single);
    std::vector<Weights> goals;
    for (const Goal& goal : program.goals) {
      if (effort_.is_spent() && is_single) note(std::string(sdp::too_costly));
      if (effort_.is_spent() || is_refuted()) return false;
      if (std::optional<Weights> weights = prove(program, goal)) {
        goals.push_back(*std::move(weights));
      } else if (!is_single) {
        return false;
      }
    }
    if (goals.size() < program.goals.size()) return false;
    cases_.push_back(write_case(program, goals));
    return true;
  }

  // Adds cases for all values of the parameters that follow the given ones.
  bool cover(std::vector<Span> values) {
    std::optional<FormalProgram> program;
    try {
      program = sdp::program_at(values, effort_);
      if (program->parameters.size() == values.size()) return add_case(*program);
    } catch (const OutOfReach& error) {
      stumble_ = error.what();
      return false;
    } catch (const Undecided& error) {
      stumble_ = error.what();
      return false;
    }
    const Parameter parameter = program->parameters[values.size()];
    values.push_back(parameter.range);
    return cover_span(std::move(values), parameter.is_integer, 0);
  }

  // The last of the values is tried whole, and else in two pieces.
  bool cover_span(std::vector<Span> values, bool is_integer, int depth) {
    const std::size_t before = cases_.size();
    stumble_.clear();
    if (cover(values)) return true;
    cases_.resize(before);
    const Span whole = values.back();
    const bool can_be_counted = is_integer && whole.high;
    if (whole.is_single() || effort_.is_spent() || !result_.obstacle.empty()) return false;
    if (!can_be_counted && depth >= (stumble_.empty() ? most_bisections : 2)) {
      note(stumble_.empty() ? "" : "for all " + whole.name + " at once, " + stumble_);
      return false;
    }
    const Real width = whole.high ? *whole.high - whole.low : 2 * abs(whole.low);
    const Real middle = is_integer ? floor(whole.low + width / 2)
                                   : simplest_between(whole.low + 2 * width / 5, whole.low + 3 * width / 5);
    values.back().high = middle;
    if (!cover_span(values, is_integer, depth + 1)) return false;
    values.back() = {whole.name, is_integer ? middle + 1 : middle, whole.high};
    return cover_span(std::move(values), is_integer, depth + 1);
  }

  sdp::Effort& effort_;
  Tally* tally_;
  std::optional<Real> ratio_;
  ProofSearch result_;
  Datum::List cases_;
  bool seems_false_ = false;
  std::string stumble_;  // why the last run with an open parameter failed
};

std::optional<Instance> as_witness(const Job& job, Draws draws) {
  Judgement judgement = judge(job.claim, job.options.overrides, draws, {.cap = 4 * default_precision, .record = true});
  if (judgement.outcome != Judgement::Outcome::holds || judgement.findings.scores.empty()) return std::nullopt;
  return std::move(judgement.recording.instance);
}

}  // namespace

ProofSearch search_for_proof(sdp::Effort& effort, Tally& tally) { return Prover(effort, &tally, std::nullopt).run(); }

ProofSearch search_for_ratio(sdp::Effort& effort, const Real& ratio) { return Prover(effort, nullptr, ratio).run(); }

std::optional<Instance> find_witness(sdp::Effort& effort) {
  constexpr int samples = 2000;
  const Job& job = effort.job;
  std::optional<Instance> witness;
  for (int index = 0, judged = 0; index < samples && judged < 50 && !witness; ++index) {
    RandomChoices choices(job.options.seed, index);
    if (estimate(job.claim, job.options.overrides, choices).guess == Estimate::Guess::rejected) continue;
    witness = as_witness(job, choices);
    ++judged;
  }
  if (witness) return witness;
  sdp::for_each_probe(effort, [&](const FormalProgram& program) {
    const auto take = [&](const Instance& instance) { return (witness = as_witness(job, instance)).has_value(); };
    const std::optional<Instance> zero =
        sdp::instance_of(program, {Matrix<double>(program.size(), 1), Vector<double>(program.values)});
    if (!zero || take(*zero)) return !witness;
    const FormalNumber one(1);
    return !sdp::offer_instances({program, one}, {}, one, effort, take);
  });
  return witness;
}

}  // namespace saddlecheck
