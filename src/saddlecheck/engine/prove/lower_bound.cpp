#include "saddlecheck/engine/prove/lower_bound.hpp"

#include "saddlecheck/engine/search/attainment.hpp"
#include "saddlecheck/engine/search/search.hpp"

namespace saddlecheck {

const Job& LowerBound::measured_job() {
  if (!measured_) measured_.emplace(Job{given_.claim, given_.options, given_.deadline});
  return *measured_;
}

Job LowerBound::job_for(Length length) {
  constexpr std::int64_t brief_work = 20'000'000;
  const Job& job = measured_job();
  return length == Length::brief ? job.until(job.deadline.after_work(brief_work)) : job;
}

void LowerBound::consider(Draws draws, Stage stage) {
  std::optional<Attainment> found = attainment_of(given_.claim, given_.options.overrides, draws);
  if (!found || (result_.lower && found->ratio <= *result_.lower)) return;
  auto& [ratio, judgement] = *found;
  const std::optional<Violation>& closest = judgement.findings.closest;
  result_.lower = ratio;
  result_.worst = {std::move(judgement.recording.instance),
                   std::move(judgement.recording.shown),
                   given_.claim.describe_check(closest->check),
                   closest->left,
                   closest->right,
                   stage};
}

void LowerBound::climb_once(Length length) {
  constexpr int cases = 64;
  constexpr int steps = 300;
  const Job job = job_for(length);
  RunOptions few = job.options;
  few.cases = cases;
  few.jobs = 1;
  Tally tally;
  Random random(few.seed);
  const bool searches = few.stages.contains(Stage::search);
  for (const Lead& lead : sample({job.claim, few, job.deadline, job.effort}, tally)) {
    Climber climber(job, lead.check, lead.tape, steps);
    if (searches && !job.claim.info().exact_only) climb_briefly(climber, random, steps);
    Replay replay(climber.best().tape);
    consider(replay, searches ? Stage::search : Stage::sample);
  }
}

void LowerBound::search(Length length) {
  const Job job = job_for(length);
  if (length == Length::full) return search_in(job);
  RunOptions few = job.options;
  few.cases = 256;
  few.jobs = 1;
  search_in({job.claim, few, job.deadline, {.share = job.effort.share / 8, .search_waves = 1}});
}

void LowerBound::search_in(const Job& job) {
  constexpr double sampling_ends = 0.15;
  Tally tally;
  const bool searches = job.options.stages.contains(Stage::search);
  const Deadline deadline = searches ? job.deadline.at_share(sampling_ends) : job.deadline;
  std::vector<Lead> leads = sample({job.claim, job.options, deadline, measured_job().effort}, tally);
  if (searches) saddlecheck::search(job, leads, tally);
  for (const Lead& lead : leads) {
    Replay replay(lead.tape);
    consider(replay, searches ? Stage::search : Stage::sample);
  }
}

}  // namespace saddlecheck
