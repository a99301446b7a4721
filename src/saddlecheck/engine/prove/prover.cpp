#include "saddlecheck/engine/prove/prover.hpp"

#include "saddlecheck/engine/prove/one_goal.hpp"
#include "saddlecheck/engine/prove/open_cases.hpp"
#include "saddlecheck/generate/random.hpp"

namespace saddlecheck {
namespace {

// Whether a symbolic run may have facts that one with fixed values had to leave out.
bool gains_from_symbols(sdp::Effort& effort) {
  try {
    const FormalProgram program = sdp::program_at({.run = Path::Run::symbolic}, effort);
    return std::ranges::any_of(program.parameters,
                               [](const Parameter& one) { return one.kind != Parameter::Kind::drawn; });
  } catch (const OutOfReach&) {
    return false;
  }
}

// Fixed values are the quickest to settle, if there are few. Where all values at once have no proof, a spread of fixed
// ones may give a counterexample.
ProofSearch search(sdp::Effort& effort, Tally* tally, const std::optional<Real>& ratio) {
  sdp::FixedCases fixed(effort, tally, ratio);
  ProofSearch first = fixed.probe(true);
  if (first.proof || fixed.is_refuted() || effort.is_spent() || (fixed.is_disproved() && !gains_from_symbols(effort)))
    return first;

  const double routine = std::min(effort.left, routine_sdp_effort);
  if (effort.left > routine_sdp_effort / 2) effort.left = std::max(effort.left, open_sdp_effort);
  ProofSearch open = sdp::prove_open_cases(effort, fixed, ratio);
  open.failures = fixed.failures();
  if (open.proof || fixed.is_refuted() || tally == nullptr) return open;
  if (first.has_fixed_cases) return first;

  effort.left = std::max(effort.left, routine / 2);
  ProofSearch spread = fixed.probe(false);
  if (fixed.is_disproved()) open.obstacle = fixed.obstacle();
  if (open.proved_values.empty()) open.proved_values = std::move(spread.proved_values);
  return open;
}

std::optional<Instance> as_witness(const Job& job, Draws draws) {
  Judgement judgement = judge(job.claim, job.options.overrides, draws, {.cap = 4 * default_precision, .record = true});
  if (judgement.outcome != Judgement::Outcome::holds || judgement.findings.scores.empty()) return std::nullopt;
  return std::move(judgement.recording.instance);
}

}  // namespace

ProofSearch search_for_proof(sdp::Effort& effort, Tally& tally) { return search(effort, &tally, std::nullopt); }

ProofSearch search_for_ratio(sdp::Effort& effort, const Real& ratio) { return search(effort, nullptr, ratio); }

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
  sdp::for_each_probe(effort, [&](const Path& /*path*/, const FormalProgram& program) {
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
