#include "saddlecheck/engine/find/settle.hpp"

#include "saddlecheck/engine/find/cycles.hpp"
#include "saddlecheck/engine/find/unaided.hpp"
#include "saddlecheck/engine/find/unknowns.hpp"
#include "saddlecheck/engine/prove/prover.hpp"
#include "saddlecheck/engine/run/runner.hpp"
#include "saddlecheck/support/progress.hpp"

namespace saddlecheck {
namespace {

constexpr double share_of_time = 0.4;

}  // namespace

Result settle_claim(const Claim& claim, const RunOptions& options) {
  if (const auto* const sketch = dynamic_cast<const Sketch*>(&claim)) {
    const Activity activity(claim.info().id);
    return choose_unknowns(*sketch, options);
  }
  if (!options.stages.contains(Stage::sdp) || !options.stops_at_proof) return check_claim(claim, options);
  const Deadline clock(options);
  const Job job{claim, options, clock.at_share(share_of_time), unmeasured};
  const bool is_asked_for = options.requires_proof || options.stages.size() == 1;
  const double work = options.sdp_effort.value_or(options.seconds ? full_sdp_effort
                                                  : is_asked_for  ? 5 * effort_for_an_invariant
                                                                  : effort_for_an_invariant);
  const std::optional<OpenLoop> loop = OpenLoop::of(Trials(job, work));
  if (!loop) return check_claim(claim, options);

  const auto by_induction = [&] {
    const Activity activity(claim.info().id);
    return prove_unaided(*loop, Trials(job, work));
  };
  // A few lengths are often proved one by one, with no invariant.
  const bool comes_first = loop->is_unbounded || options.seconds;
  std::optional<Result> result = comes_first ? by_induction() : std::nullopt;
  if (!result) {
    RunOptions rest = options;
    if (rest.seconds) *rest.seconds -= std::min(clock.elapsed(), *rest.seconds / 2);
    result = check_claim(claim, rest);
  }
  if (result->verdict == Verdict::held && !comes_first) {
    if (std::optional<Result> proved = by_induction()) result = std::move(proved);
  }
  if (result->verdict == Verdict::held && loop->is_unbounded &&
      result->why_not_proved.find("invariant") != std::string::npos)
    result->why_not_proved += "; none was found unaided";
  if (result->verdict == Verdict::held && loop->is_unbounded && !options.seconds)
    run_within({.work = static_cast<std::int64_t>(effort_for_an_invariant / 4)},
               [&] { look_for_cycle(*loop, Trials(job, work), *result); });
  result->seconds = clock.elapsed();
  return *std::move(result);
}

}  // namespace saddlecheck
