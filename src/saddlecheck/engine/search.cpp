#include "saddlecheck/engine/search.hpp"

#include <cmath>

#include "saddlecheck/engine/mutation.hpp"
#include "saddlecheck/engine/parallel.hpp"
#include "saddlecheck/engine/polish.hpp"

namespace saddlecheck {
namespace {

constexpr double steps_per_phase = 500;
constexpr int climbs_per_wave = 4;
constexpr int default_waves = 1;
// A claim that is known to be false is worth more effort before its stored example is used.
constexpr int waves_when_expected_false = 16;

struct Climb {
  Tally tally;
  std::optional<Lead> end;
};

// The best of a few random cases: a start that is unrelated to the lead, which may sit on a plateau.
Climber fresh_start(const Job& job, const Lead& lead, Random& random) {
  const auto random_tape = [&] {
    RandomChoices choices(random.bits(), 1000 + random.below(1000));
    return record(job, choices);
  };
  Climber climber(job, lead.check, random_tape(), 1 + random.below(cases_per_swarm));
  while (!climber.is_finished()) climber.consider(random_tape());
  return climber;
}

Climb climb(const Job& job, const Lead& lead, bool from_lead, Random random) {
  const std::int64_t steps = std::llround(std::ceil(steps_per_phase * job.claim.info().effort));
  Climber climber = from_lead ? Climber(job, lead.check, lead.tape, 0) : fresh_start(job, lead, random);
  climber.allow(2 * steps);
  climb_by_mutation(climber, random, Structure::free);
  climber.allow(steps);
  polish(climber, Optimiser::slsqp);
  polish(climber, Optimiser::subplex);

  Climb result;
  result.tally.search_steps = climber.steps();
  Replay replay(climber.best().tape);
  const Judgement judgement = result.tally.examine(job, Stage::search, replay, climber.suspects_violation());
  // Only the exact score counts: the climb may have been chasing rounding errors.
  for (const Score& score : judgement.findings.scores) {
    if (score.check == lead.check) result.end = {lead.check, score.excess, climber.best().tape};
  }
  return result;
}

}  // namespace

void search(const Job& job, std::vector<Lead>& leads, Tally& tally) {
  if (leads.empty() || job.claim.info().exact_only) return;
  const int waves = job.claim.info().expected_true ? default_waves : waves_when_expected_false;
  const int count = static_cast<int>(leads.size());
  for (int wave = 0; (wave < waves || job.deadline.is_timed()) && !job.deadline.has_passed(); ++wave) {
    std::vector<Climb> climbs(static_cast<std::size_t>(count) * climbs_per_wave);
    std::atomic<int> refuted_at = std::numeric_limits<int>::max();
    parallel_for(static_cast<int>(climbs.size()), job.options.jobs, [&](int i) {
      if (i > refuted_at) return;
      climbs[i] = climb(job, leads[i % count], i < count, Random(job.options.seed, wave * climbs.size() + i));
      if (climbs[i].tally.refutation) refuted_at = i;
    });
    for (int i = 0; i < std::ssize(climbs); ++i) {
      tally.add(std::move(climbs[i].tally));
      if (tally.refutation) return;
      if (climbs[i].end && climbs[i].end->excess > leads[i % count].excess) leads[i % count] = *climbs[i].end;
    }
  }
}

}  // namespace saddlecheck
