#include "saddlecheck/engine/run/replay.hpp"

#include "saddlecheck/claim/judgement.hpp"

namespace saddlecheck {

ReplayOutcome replay(const Claim& claim, const Overrides& overrides, const Certificate& old) {
  try {
    // A value that was set then may be drawn now, and the other way round.
    Instance objects = old.overrides.fixed;
    for (const auto& [name, object] : old.instance.record()) objects.set(name, object);
    for (const auto& [name, value] : overrides.fixed.record()) objects.set(name, value);
    // A run that reaches its end has recorded what it drew, even if it is then rejected for what was left over.
    Judgement judgement = judge(claim, overrides, objects, {.record = true});
    Instance& drawn = judgement.recording.instance;
    // The old answers of an external program say nothing about it now.
    if (overrides.program && drawn.record().empty()) return {{std::nullopt, judgement.reason}};
    const ClaimInfo& info = claim.info();
    return {verify(claim, {Certificate::Kind::counterexample, info.id, info.source, overrides,
                           drawn.record().empty() ? std::move(objects) : std::move(drawn)})};
  } catch (const InputError& misfit) {
    return {{std::nullopt, std::string("the instance does not fit the claim: ") + misfit.what()}};
  } catch (const ProgramFailure&) {
    return {{std::nullopt, "the program failed"}, true};
  }
}

void refute_by_replay(Result& result, Evidence evidence) {
  result.verdict = Verdict::refuted;
  result.found_by = Stage::example;
  result.reason = "this check fails: " + evidence.check;
  result.trouble.clear();
  result.met_no_case = false;
  result.evidence = std::move(evidence);
}

}  // namespace saddlecheck
