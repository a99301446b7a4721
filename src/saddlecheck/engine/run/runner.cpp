#include "saddlecheck/engine/run/runner.hpp"

#include <algorithm>
#include <cmath>

#include "saddlecheck/engine/prove/prover.hpp"
#include "saddlecheck/engine/run/costly_cases.hpp"
#include "saddlecheck/engine/run/coverage.hpp"
#include "saddlecheck/engine/run/other_checks.hpp"
#include "saddlecheck/engine/run/program_fault.hpp"
#include "saddlecheck/engine/sample/sample.hpp"
#include "saddlecheck/engine/search/search.hpp"
#include "saddlecheck/engine/shrink/shrink.hpp"
#include "saddlecheck/support/progress.hpp"

namespace saddlecheck {
namespace {

// Shares of --time at which the stages end. The rest is kept for shrinking.
constexpr double sampling_ends = 0.15;
constexpr double sdp_ends = 0.6;
constexpr double sdp_is_stopped = 0.7;  // even in the middle of a step
constexpr double search_ends = 0.95;

bool searches(const Job& job) { return job.options.stages.contains(Stage::search) && !job.claim.info().exact_only; }

void try_examples(const Job& job, Tally& tally) {
  for (Instance& example : job.claim.examples()) {
    if (tally.refutation || is_interrupted()) return;
    const Estimate first = estimate(job.claim, job.options.overrides, example);
    // A long example is costly in `Real`, and needs it only when `double` is in doubt or an override is to be tested.
    if (first.guess == Estimate::Guess::holds && job.options.overrides.fixed.record().empty()) {
      tally.add(first.scores);
      tally.cases += first.scores.empty() ? 0 : 1;
    } else if (first.guess != Estimate::Guess::rejected) {
      const bool suspected = first.guess == Estimate::Guess::violated;
      tally.cases += tally.examine(job, Stage::example, example, suspected).findings.scores.empty() ? 0 : 1;
    }
  }
}

// The verdict `proved` comes from the verifier alone.
void verify_proof(const Job& job, Datum proof, Instance witness, Result& result) {
  const ClaimInfo& info = job.claim.info();
  Verification verification = verify(job.claim, {Certificate::Kind::proof, info.id, info.source, job.options.overrides,
                                                 std::move(witness), std::move(proof)});
  (verification.evidence ? result.reason : result.why_not_proved) = std::move(verification.reason);
  result.evidence = std::move(verification.evidence);
}

void try_to_prove(const Job& job, Tally& tally, Result& result) {
  const RunOptions& options = job.options;
  const bool is_asked_for = options.requires_proof || options.seconds || options.stages.size() == 1;
  sdp::Effort effort{job, options.sdp_effort.value_or(is_asked_for ? full_sdp_effort : routine_sdp_effort)};
  ProofSearch found{.obstacle = "the time ran out"};
  std::optional<Instance> witness;
  note_progress("looking for a proof");
  const bool is_finished = run_within(job.deadline.limit(searches(job) ? sdp_is_stopped : 1), [&] {
    found = search_for_proof(effort, tally);
    if (found.proof) effort.left += routine_sdp_effort;
    // With no other stage, one instance shows that the claim can be run.
    if (found.proof || (options.stages.size() == 1 && !tally.refutation && !found.proved_values.empty()))
      witness = find_witness(effort);
  });
  if (!found.proof) {
    if (tally.refutation || !(job.claim.info().source || options.requires_proof || options.stages.size() == 1)) return;
    const bool could_do_more = is_finished && effort.left <= 0 && !is_asked_for;
    result.why_not_proved = found.obstacle + (could_do_more ? "; --require proved allows more" : "");
    result.proved_values = std::move(found.proved_values);
    if (witness) ++tally.cases;
    return;
  }
  if (!witness) {
    result.why_not_proved = "it follows from its assumptions, but no instance was found that meets them";
    return;
  }
  verify_proof(job, *std::move(found.proof), *std::move(witness), result);
}

// What the sdp stage came to, and the few cases that were sampled before it.
struct EarlyProof {
  Result result;
  Tally tally = {};
  Tally sampled = {};
};

// Most proofs cost less than the sampling that they make needless. Nothing if this one does not, or if the first few
// cases refute the claim.
std::optional<EarlyProof> try_to_prove_early(const Job& job, const Result& result) {
  constexpr std::int64_t first_cases = 64;
  const bool is_costly = has_costly_cases(job);
  const std::int64_t work_allowed = is_costly ? 1'000'000'000 : 60'000'000;
  const RunOptions& options = job.options;
  const bool may_help = options.stops_at_proof && options.stages.contains(Stage::sdp) &&
                        options.stages.contains(Stage::sample) && job.claim.info().source && !options.overrides.program;
  if (!may_help) return std::nullopt;
  RunOptions few = options;
  few.cases = std::min<std::int64_t>(options.cases.value_or(first_cases),
                                     std::llround(std::ceil(first_cases * job.effort.share)));
  few.jobs = 1;
  EarlyProof early{result};
  const bool is_finished = run_within({job.deadline.limit().end, work_allowed}, [&] {
    if (!is_costly) sample({job.claim, few, job.deadline, job.effort}, early.sampled);
    if (!early.sampled.refutation) try_to_prove(job, early.tally, early.result);
  });
  return is_finished && !early.sampled.refutation ? std::optional(std::move(early)) : std::nullopt;
}

std::vector<Lead> sample_for_leads(const Job& job, Tally& tally) {
  const RunOptions& options = job.options;
  const double used = options.seconds ? std::min(job.deadline.elapsed() / *options.seconds, sdp_is_stopped) : 0;
  if (options.stages.contains(Stage::sample))
    return sample(job.until(job.deadline.at_share(searches(job) ? used + sampling_ends : search_ends)), tally);
  if (!options.stages.contains(Stage::search)) return {};
  RunOptions few = options;
  few.cases = std::llround(std::min(256.0, std::ceil(default_cases * job.effort.share)));  // somewhere to start
  std::vector<Lead> leads = sample({job.claim, few, job.deadline, job.effort}, tally);
  if (tally.refutation) tally.refutation->stage = Stage::search;
  return leads;
}

// An induction follows only one pass of its loop, however long the run.
bool has_long_proof(const Job& job) {
  const auto* const file = dynamic_cast<const ClaimFile*>(&job.claim);
  return job.effort.share < job.claim.info().effort && (file == nullptr || file->program().loops.empty());
}

Tally hunt(const Job& job, Result& result) {
  const RunOptions& options = job.options;
  const Job proving = job.until(job.deadline.at_share(searches(job) ? sdp_ends : search_ends));
  std::optional<EarlyProof> early = try_to_prove_early(proving, result);
  if (early && early->result.evidence) {
    result = std::move(early->result);
    return std::move(early->sampled);
  }
  if (early && early->tally.refutation && has_costly_cases(job)) return std::move(early->tally);
  Tally tally;
  std::vector<Lead> leads = sample_for_leads(job, tally);
  const Job searching = job.until(job.deadline.at_share(search_ends));
  // The proof of a long run takes seconds, and often fails. The search of it is quicker.
  const bool searches_first = !early && searches(job) && has_long_proof(job) && options.stops_at_proof &&
                              !options.seconds && !options.requires_proof;
  if (searches_first && !tally.refutation) search(searching, leads, tally);
  if (early && !tally.refutation) {
    result = std::move(early->result);
    tally.add(std::move(early->tally));
  } else if (options.stages.contains(Stage::sdp) && !tally.refutation) {
    try_to_prove(proving, tally, result);
  }
  if (result.evidence && options.stops_at_proof) return tally;
  if (searches(job) && !searches_first && tally.refutation && tally.refutation->stage == Stage::sdp) {
    // Its counterexample is a table, and a formula is easier to read.
    std::optional<Refutation> table = std::exchange(tally.refutation, std::nullopt);
    search_formulas_briefly(searching, leads, tally);
    if (!tally.refutation) tally.refutation = std::move(table);
  } else if (searches(job) && !searches_first && !tally.refutation) {
    search(searching, leads, tally);
  }
  if (options.stages.contains(Stage::example)) run_within(job.deadline.limit(), [&] { try_examples(job, tally); });
  return tally;
}

// The verdict `refuted` comes from the verifier alone.
void certify(const Job& job, const Refutation& refutation, Result& result) {
  const ClaimInfo& info = job.claim.info();
  Instance instance =
      refutation.stage == Stage::example || !job.options.shrinks ? refutation.instance : shrink(job, refutation);
  note_progress("certifying a counterexample");
  Verification verification = verify(
      job.claim, {Certificate::Kind::counterexample, info.id, info.source, job.options.overrides, std::move(instance)});
  if (verification.evidence) {
    result.verdict = Verdict::refuted;
    result.found_by = refutation.stage;
    result.reason = "this check fails: " + verification.evidence->check;
    result.evidence = std::move(verification.evidence);
    result.other_checks = fate_of_other_checks(job, *result.evidence);
  } else {
    result.reason = "a suspected violation could not be certified: " + verification.reason;
  }
}

std::string why_no_case(const Job& job, const Tally& tally) {
  if (!tally.first_rejection.empty()) return "no case met the assumptions: " + tally.first_rejection;
  if (job.deadline.has_passed() && tally.cases_drawn == tally.unsettled)
    return "the time ran out before any case was judged";
  if (tally.unsettled > 0) return "no case could be decided with the precision and work allowed";
  return "no case reached a check";
}

bool lacks_check(const Claim& claim, const std::string& name) {
  const std::optional<Names> known = name.empty() ? std::nullopt : claim.names();
  return known && std::ranges::count(known->checks, name) == 0;
}

void conclude(const Job& job, Tally tally, Result& result) {
  result.cases = tally.cases;
  result.cases_drawn = tally.cases_drawn;
  result.exact_cases = tally.exact_cases;
  result.search_steps = tally.search_steps;
  result.ties = tally.ties;
  result.unsettled = tally.unsettled;
  for (const Score& score : tally.scores) {
    const double ratio = std::min(score.ratio, std::numeric_limits<double>::max());
    result.checks.push_back({std::string(score.check), std::isfinite(ratio) ? std::optional(ratio) : std::nullopt});
  }
  if (program_has_failed(job)) return report_program_failure(job, tally.refutation, result);
  if (tally.refutation) {
    result.evidence.reset();
    result.why_not_proved.clear();
    result.proved_values.clear();
    certify(job, *tally.refutation, result);
    if (program_has_failed(job)) report_program_failure(job, std::nullopt, result);
  } else if (result.evidence) {
    result.verdict = Verdict::proved;
  } else if (is_interrupted()) {
    result.reason = "interrupted";
    if (tally.cases > 0 && !tally.trouble)
      result.reason += ", with no counterexample in " + std::to_string(tally.cases) + " cases";
  } else if (tally.trouble) {
    result.reason = std::move(tally.trouble->reason);
    result.trouble = std::move(tally.trouble->objects);
  } else if (tally.cases == 0) {
    const bool tried_nothing = tally.first_rejection.empty() && tally.exact_cases == 0 &&
                               !result.why_not_proved.empty() && !job.options.stages.contains(Stage::sample);
    result.reason = tried_nothing ? "there is no proof: " + result.why_not_proved : why_no_case(job, tally);
    result.met_no_case = !tried_nothing;
  } else {
    result.not_covered = not_covered(job, tally);
    hold_if_enough_cases(result);
  }
}

}  // namespace

std::optional<Result> prove_claim(const Claim& claim, const RunOptions& options) {
  // Nothing is sampled, so the cost of a case need not be measured.
  const Job job{claim, options, Deadline(options), unmeasured};
  sdp::Effort effort{job, options.sdp_effort.value_or(routine_sdp_effort)};
  ProofSearch found = search_for_proof(effort);
  if (!found.proof) return std::nullopt;
  effort.left += routine_sdp_effort;
  std::optional<Instance> witness = find_witness(effort);
  Result result{claim.info(), Verdict::proved};
  if (witness) verify_proof(job, *std::move(found.proof), *std::move(witness), result);
  return result.evidence ? std::optional(std::move(result)) : std::nullopt;
}

Result check_claim(const Claim& claim, const RunOptions& options) {
  RunOptions own = options;
  if (options.overrides.program) own.jobs = 1;  // a program then hears the same questions in the same order
  const Activity activity(claim.info().id);
  const Job job{claim, own, Deadline(options)};
  // The default work is then little, and each thread would hold a large case.
  if (has_costly_cases(job) && !options.cases && !options.seconds) own.jobs = 1;
  Result result{claim.info()};
  result.table = claim.measure(options.seed);
  if (result.table) {
    result.verdict = Verdict::measured;
    result.reason = "a measurement, which no finite run can settle";
  } else if (lacks_check(claim, options.overrides.check)) {
    result.reason = "it has no check called '" + options.overrides.check + "'";
  } else {
    const FaultsAsViolations faults(options.overrides);
    try {
      conclude(job, hunt(job, result), result);
    } catch (const ProgramFailure&) {
      report_program_failure(job, std::nullopt, result);
    }
  }
  result.seconds = job.deadline.elapsed();
  return result;
}

}  // namespace saddlecheck
