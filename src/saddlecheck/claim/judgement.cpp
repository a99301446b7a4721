#include "saddlecheck/claim/judgement.hpp"

namespace saddlecheck {

Estimate estimate(const Claim& claim, const Overrides& overrides, Draws draws) {
  using enum Estimate::Guess;
  if (claim.info().exact_only) return {doubtful};
  try {
    Case<double> c(overrides, draws);
    claim.run(c);
    Findings findings = std::move(c).finish();
    return {findings.suspected ? violated : findings.doubtful ? doubtful : holds, std::move(findings.scores)};
  } catch (const Rejected&) {
    return {rejected};
  } catch (const Undefined&) {
    return {doubtful};
  } catch (const Undecided&) {
    return {doubtful};
  }
}

Judgement judge(const Claim& claim, const Overrides& overrides, Draws draws, const JudgeOptions& options) {
  using enum Judgement::Outcome;
  Judgement result{holds};
  const auto attempt = [&] {
    result.bits = Precision::bits();
    Case<Real> c(overrides, draws, {options.record ? &result.recording : nullptr, result.bits > options.cap / 2});
    claim.run(c);
    return std::move(c).finish();
  };
  try {
    result.findings = with_enough_precision(attempt, options.start, options.cap);
    if (result.findings.violation) {
      result.outcome = violated;
    } else if (result.findings.unsettled) {
      throw Undecided("the two sides of a check are too close to compare");
    }
  } catch (const Rejected& error) {
    result.outcome = rejected;
    result.reason = error.what();
  } catch (const Undefined& error) {
    result.outcome = undefined;
    result.reason = error.what();
  } catch (const Undecided& error) {
    result.outcome = unsettled;
    result.reason = error.what() + (" at " + std::to_string(result.bits) + " bits");
  }
  return result;
}

}  // namespace saddlecheck
