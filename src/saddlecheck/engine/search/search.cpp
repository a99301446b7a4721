#include "saddlecheck/engine/search/search.hpp"

#include <array>
#include <atomic>
#include <cmath>

#include "saddlecheck/engine/equations/equations.hpp"
#include "saddlecheck/engine/run/costly_cases.hpp"
#include "saddlecheck/engine/run/coverage.hpp"
#include "saddlecheck/engine/sample/batches.hpp"
#include "saddlecheck/engine/search/edges.hpp"
#include "saddlecheck/engine/search/gauged_claim.hpp"
#include "saddlecheck/engine/search/mutation.hpp"
#include "saddlecheck/engine/search/plan.hpp"
#include "saddlecheck/engine/search/polish.hpp"
#include "saddlecheck/engine/search/trace_search.hpp"
#include "saddlecheck/support/parallel.hpp"
#include "saddlecheck/support/progress.hpp"

namespace saddlecheck {
namespace {

constexpr double least_steps = 500;
// The default work would go on copying a longer tape.
constexpr std::size_t most_slots = 200'000;
// Unless the time is given. Most claims end their waves long before.
constexpr std::int64_t default_search_work = 2'000'000'000;
constexpr int most_scouts = 24;
constexpr int rare_candidates = 48;
// A lead with a higher excess may be on a plateau where the two sides are equal.
constexpr double plateau = -1e-3;
// A claim that is known to be false is worth more effort before its stored example is used.
constexpr int waves_when_expected_false = 16;

struct Climb {
  Tally tally;
  std::optional<Lead> end;
};

class Climbing {
 public:
  Climbing(const Job& job, const std::vector<Lead>& leads, std::string_view check, int wave, Random random)
      : job_(job), leads_(leads), check_(check), wave_(wave), random_(random) {}

  Climb run(const SearchTask& task) && {
    const SearchPass pass = task.pass;
    rarities_ = task.rarities;
    if (pass == SearchPass::climb_rare || pass == SearchPass::trace_subclass)
      return run_rare(pass == SearchPass::trace_subclass);
    const Lead* const formulas = lead(false);
    if (pass == SearchPass::scout_gauged)
      return formulas != nullptr && formulas->excess > plateau ? run_gauged() : Climb();
    const bool is_fresh = pass == SearchPass::climb_afresh || pass == SearchPass::trace_afresh || formulas == nullptr;
    const bool traces = pass != SearchPass::climb_from_lead && pass != SearchPass::climb_afresh &&
                        formulas != nullptr && as_tables(job_, formulas->tape);
    if (pass == SearchPass::trace_afresh && formulas != nullptr && !traces) {
      if (const std::optional<Climber> start = start_with_tables()) return trace(*start, *formulas, false);
    }
    Climber climber = is_fresh ? scout(traces ? 2 : scouts()) : Climber(job_, check_, formulas->tape, 0);
    climber.tidy();
    if (traces) return trace(climber, *formulas, pass == SearchPass::resume_trace);
    climb_formulas(climber, 1 + wave_ % waves_per_cycle, Structure::free);
    return judged(climber);
  }

 private:
  // Its sizes and options stay as they are, or it would slide back to the usual cases.
  Climb run_rare(bool traces) {
    rarity_seed_ = random_.bits();
    candidates_ = rare_candidates;
    Climber climber = scout(traces ? 2 : (scouts() + 1) / 2);
    climber.tidy();
    if (traces) return trace(climber, {check_, Score::none, {}}, false);
    climb_formulas(climber, 1, Structure::frozen);
    return judged(climber);
  }

  // Heights under different gauges cannot be compared, so only a violation is kept.
  Climb run_gauged() {
    for (int k = 0; k < scouts() && !job_.deadline.has_passed(); ++k) {
      const GaugedClaim gauged(dynamic_cast<const ClaimFile&>(job_.claim), check_, random_);
      const Job own{gauged, job_.options, job_.deadline, job_.effort};
      Climbing scouting(own, leads_, check_, wave_, Random(random_.bits()));
      scouting.rarities_ = rarities_;
      scouting.rarity_seed_ = random_.bits();
      const Climber climber = scouting.scout(1);
      if (climber.suspects_violation()) return judged(climber);
      steps_ += climber.steps();
    }
    Climb result;
    result.tally.search_steps = steps_;
    return result;
  }

  Climb trace(const Climber& climber, const Lead& formulas, bool resumes) {
    const Lead* const tables = formulas.excess > Score::none || resumes ? lead(true) : nullptr;
    const std::optional<Tape> start =
        resumes && tables != nullptr ? tables->tape : as_tables_in_some_dimension(job_, climber.best().tape, random_);
    if (!start || climber.suspects_violation()) return judged(climber);
    steps_ += climber.steps();
    Climber tracer(job_, check_, *start, 0);
    search_traces(tracer, *start, tables != nullptr ? std::max(formulas.excess, tables->excess) : formulas.excess,
                  random_);
    Climb result = judged(tracer);
    result.tally.has_searched_tables = result.end && tracer.steps() > std::ssize(start->values);
    return result;
  }

  // A claim in C++ may draw oracles in some of its cases and not in the best one. If none is met, nothing has changed.
  std::optional<Climber> start_with_tables() {
    constexpr int most_tries = 8;
    const Random before = random_;
    for (int k = 0; k < most_tries && !job_.claim.info().source; ++k) {
      Climber climber = random_start(1);
      if (as_tables(job_, climber.best().tape)) return climber;
    }
    random_ = before;
    return std::nullopt;
  }

  const Lead* lead(bool has_tables) const {
    const auto found = std::ranges::find_if(
        leads_, [&](const Lead& known) { return known.check == check_ && known.tape.has_tables() == has_tables; });
    return found == leads_.end() ? nullptr : &*found;
  }

  int scouts() const { return job_.effort.search_waves > 1 || wave_ > 0 ? most_scouts : 1; }

  // A random case that meets the assumptions, with rare options made as likely as common ones.
  Climber random_start(int candidates) {
    constexpr int most_tries = 200;
    const auto random_tape = [&] {
      Swarm swarm = swarm_of(random_.bits(), cases_per_swarm);
      swarm.even_options = true;
      swarm.rarities = rarities_;
      swarm.rarity_seed = rarity_seed_;
      RandomChoices choices(swarm, 0);
      return record(job_, choices);
    };
    const bool is_hopeless = std::ranges::all_of(leads_, [](const Lead& known) { return known.excess == Score::none; });
    Climber climber(job_, check_, random_tape(), is_hopeless ? 0 : std::llround(most_tries * job_.effort.share));
    while (!climber.is_finished() && (climber.steps() < candidates || climber.best().excess == Score::none))
      climber.consider(random_tape());
    return climber;
  }

  // The best of some short climbs from random starts. Each keeps its sizes and options, or it would slide onto the same
  // plateau as the lead: the ratio 1 of an operator that barely moves, say.
  Climber scout(int count) {
    std::optional<Climber> best;
    for (int k = 0; k < count && !(best && (best->suspects_violation() || job_.deadline.has_passed())); ++k) {
      Climber climber = random_start(k % 2 == 0 ? 1 + random_.below(candidates_) : 1);
      if (climber.best().excess == Score::none) {
        // No random case met the assumptions, but the optimiser can follow their margins inwards.
        climber.allow(std::llround(least_steps * job_.effort.share));
        polish_by_sqp(climber, climber.best().tape, 1e-9, 30);
      }
      if (climber.best().excess > Score::none) climb_formulas(climber, 0.15, Structure::frozen);
      steps_ += climber.steps();
      if (!best || climber.suspects_violation() || climber.best().excess > best->best().excess)
        best = std::move(climber);
    }
    steps_ -= best->steps();
    return *std::move(best);
  }

  void climb_formulas(Climber& climber, double length, Structure structure) {
    const double size =
        std::clamp(15.0 * static_cast<double>(climber.best().tape.values.size()), least_steps, 10 * least_steps);
    const std::int64_t steps = std::llround(std::ceil(size * length * job_.effort.share));
    climber.allow(2 * steps);
    climb_by_mutation(climber, random_, structure);
    climber.allow(structure == Structure::free ? steps : 3 * steps);
    polish_by_sqp(climber, climber.best().tape, 1e-9, 100);
    if (structure == Structure::free) polish_by_subplex(climber);
  }

  Climb judged(const Climber& climber) const {
    Climb result;
    result.tally.search_steps = steps_ + climber.steps();
    if (climber.best().excess == Score::none && !climber.suspects_violation()) return result;
    if (has_costly_cases(job_) && !climber.suspects_violation()) {
      result.end = climber.best();
      return result;
    }
    Replay replay(climber.best().tape);
    const Judgement judgement = result.tally.examine(job_, Stage::search, replay, climber.suspects_violation());
    // Only the exact score counts: the climb may have been chasing rounding errors.
    for (const Score& score : judgement.findings.scores) {
      if (score.check == check_ && judgement.outcome != Judgement::Outcome::unsettled)
        result.end = {check_, height_of(score), climber.best().tape};
    }
    return result;
  }

  const Job& job_;
  const std::vector<Lead>& leads_;
  std::string_view check_;
  int wave_;
  Random random_;
  std::array<Rarity, 2> rarities_ = {};
  std::uint64_t rarity_seed_ = 0;
  int candidates_ = cases_per_swarm;  // the most for one scout
  std::int64_t steps_ = 0;            // of the climbers that have been set aside
};

// Where sampling met the assumptions nowhere, the checks are learned from cases that run on past them.
std::vector<Lead> leads_from_outside(const Job& job) {
  std::vector<Lead> leads;
  for (std::int64_t index = 0; index < cases_per_swarm && leads.empty(); ++index) {
    RandomChoices choices(job.options.seed, index * cases_per_swarm);
    std::vector<Margin> margins;
    for (const Score& score : estimate(job.claim, job.options.overrides, choices, &margins).scores) {
      leads.push_back({score.check, Score::none, record(job, choices)});
    }
  }
  return leads;
}

void keep_better(std::vector<Lead>& leads, Lead found) {
  const auto rival = std::ranges::find_if(leads, [&](const Lead& known) {
    return known.check == found.check && known.tape.has_tables() == found.tape.has_tables();
  });
  if (rival == leads.end()) {
    leads.push_back(std::move(found));
  } else if (found.excess > rival->excess) {
    *rival = std::move(found);
  }
}

void climb_in_waves(const Job& job, std::vector<Lead>& leads, Tally& tally, bool is_brief,
                    std::int64_t work = default_search_work) {
  const ClaimInfo& info = job.claim.info();
  const bool lacks_cases = tally.cases < fewest_cases_to_hold && tally.cases * 2 <= tally.cases_drawn;
  if (tally.cases == 0 && leads.empty()) run_within(job.deadline.limit(), [&] { leads = leads_from_outside(job); });
  std::vector<std::string_view> checks;
  for (const Lead& lead : leads) {
    if (std::ranges::count(checks, lead.check) == 0) checks.push_back(lead.check);
  }
  if (checks.empty() || info.exact_only) return;
  if (!job.deadline.is_timed() && !leads.empty() && leads.front().tape.slots().size() > most_slots) return;
  const int waves = std::max(job.effort.search_waves, info.expected_true ? 1 : waves_when_expected_false);
  const int count = static_cast<int>(checks.size());
  const SearchPlan plan(job.claim);
  std::int64_t work_left = job.deadline.is_timed() ? Limit::any_work : work;
  for (int wave = 0; (is_brief ? wave < 1 : wave < waves || job.deadline.is_timed()) && !job.deadline.has_passed();
       ++wave) {
    if (work_left < work / 4) return;
    note_progress("searching", tally.search_steps, "steps");
    const std::vector<SearchTask> tasks = plan.tasks_of(wave, is_brief);
    std::vector<Climb> climbs(checks.size() * tasks.size());
    std::atomic<int> refuted_at = std::numeric_limits<int>::max();
    parallel_for(static_cast<int>(climbs.size()), job.options.jobs, [&](int i) {
      if (i > refuted_at) return;
      const std::int64_t work_before = work_done();
      const Job own = job.until(job.deadline.after_work(work_left / std::ssize(climbs)));
      run_within(job.deadline.limit(), [&] {
        climbs[i] = Climbing(own, leads, checks[i % count], wave, Random(job.options.seed, wave * climbs.size() + i))
                        .run(tasks[i / count]);
      });
      climbs[i].tally.all_work = work_done() - work_before;
      if (climbs[i].tally.refutation) refuted_at = i;
    });
    for (Climb& climb : climbs) {
      work_left -= climb.tally.all_work;
      tally.add(std::move(climb.tally));
      if (tally.refutation) return;
      if (climb.end && lacks_cases) ++tally.cases;
      if (climb.end) keep_better(leads, *std::move(climb.end));
    }
  }
}

// A bound that is tight somewhere often breaks first at an end of a parameter's range. A climb would leave that end for
// a place where the two sides are equal, so here the parameter is fixed.
void search_at_ends(const Job& job, const std::vector<Lead>& leads, Tally& tally) {
  constexpr std::size_t most_ends = 2;
  const std::vector<Field> ends = closed_ends(job);
  if (ends.size() > most_ends || std::ranges::none_of(leads, [](const Lead& lead) { return lead.excess > plateau; }))
    return;
  for (const auto& [name, value] : ends) {
    if (tally.refutation || job.deadline.has_passed()) return;
    RunOptions options = job.options;
    options.overrides.fixed.set(name, value);
    options.cases = 256;
    const Job at_end{job.claim, options, job.deadline, {job.effort.share, 2 * job.effort.search_waves}};
    Tally own;
    std::vector<Lead> own_leads = sample(at_end, own);
    if (!own.refutation) climb_in_waves(at_end, own_leads, own, false, default_search_work / std::ssize(ends));
    tally.search_steps += own.search_steps;
    tally.refutation = std::move(own.refutation);
    // Its tape lacks the fixed value, which its instance has.
    if (tally.refutation) tally.refutation->tape.reset();
  }
}

}  // namespace

void search(const Job& job, std::vector<Lead>& leads, Tally& tally) {
  try_edges(job, tally);
  if (!tally.refutation) search_on_equations(job, tally);
  if (!tally.refutation) climb_in_waves(job, leads, tally, false);
  if (!tally.refutation) sift_batches(job, tally);
  if (!tally.refutation && job.options.stops_at_violation) search_at_ends(job, leads, tally);
}

void search_formulas_briefly(const Job& job, std::vector<Lead>& leads, Tally& tally) {
  climb_in_waves(job, leads, tally, true);
}

}  // namespace saddlecheck
