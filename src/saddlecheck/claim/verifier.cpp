#include "saddlecheck/claim/verifier.hpp"

#include "saddlecheck/claim/formal/case_text.hpp"
#include "saddlecheck/claim/judgement.hpp"
#include "saddlecheck/number/certainty.hpp"
#include "saddlecheck/number/text.hpp"
#include "saddlecheck/support/wording.hpp"

namespace saddlecheck {
namespace {

using Cases = std::shared_ptr<const std::vector<ProvedCase>>;

// Null if it fails, and then the flaw is the reason.
Cases checked_cases(const Claim& claim, const Certificate& certificate, std::string& reason) {
  try {
    return std::make_shared<const std::vector<ProvedCase>>(
        check_proof(claim, certificate.overrides, certificate.proof, certificate.upper));
  } catch (const InputError& flaw) {
    reason = std::string("the proof fails: ") + flaw.what();
    return nullptr;
  }
}

Verification verify_proof(const Claim& claim, const Certificate& certificate) {
  std::string flaw = "a proof has no bound";
  Cases cases = certificate.upper ? nullptr : checked_cases(claim, certificate, flaw);
  if (!cases) return {std::nullopt, flaw};
  const Judgement witness = judge(claim, certificate.overrides, certificate.instance);
  if (witness.outcome != Judgement::Outcome::holds || witness.findings.scores.empty()) {
    return {std::nullopt, "its instance does not show that the assumptions can be met" +
                              (witness.reason.empty() ? "" : ": " + witness.reason)};
  }
  const std::string values = describe_ranges(*cases);
  const std::string unshown(witness.findings.unshown);
  const std::string caveat = unshown.empty() ? "" : "; but no member is known that meets " + unshown;
  return {Evidence{.certificate = certificate, .objects = {}, .proof = std::move(cases)},
          "true for every instance" + (values.empty() ? "" : " with " + values) + caveat};
}

Verification verify_bound(const Claim& claim, const Certificate& certificate) {
  constexpr int digits = 10;
  Evidence evidence{certificate, {}};
  std::vector<std::string> shown;
  if (certificate.lower) {
    Judgement run = judge(claim, certificate.overrides, certificate.instance, {.record = true});
    const std::optional<Violation>& closest = run.findings.closest;
    const bool is_valid = (run.outcome == Judgement::Outcome::holds || run.outcome == Judgement::Outcome::violated) &&
                          run.findings.unshown.empty();
    const Precision precision(run.bits);
    if (!is_valid || !closest || is_less_equal(*certificate.lower, closest->left / closest->right) != Truth::yes)
      return {std::nullopt,
              "its instance does not reach its lower bound" + (run.reason.empty() ? "" : ": " + run.reason)};
    evidence.objects = std::move(run.recording.shown);
    shown.push_back("at least " + to_decimal(*certificate.lower, digits, Rounding::down));
  }
  if (certificate.upper) {
    std::string flaw;
    evidence.proof = checked_cases(claim, certificate, flaw);
    if (!evidence.proof) return {std::nullopt, flaw};
    shown.push_back("at most " + to_decimal(*certificate.upper, digits, Rounding::up));
  }
  if (shown.empty()) return {std::nullopt, "it has neither a lower nor an upper bound"};
  return {std::move(evidence), "the largest left / right is " + join(shown, " and ")};
}

}  // namespace

Verification verify(const Claim& claim, const Certificate& certificate) {
  const Certainty certainty;
  if (certificate.kind == Certificate::Kind::proof) return verify_proof(claim, certificate);
  if (certificate.overrides.program) {  // the recorded answers must do
    Certificate alone = certificate;
    alone.overrides.program = nullptr;
    return verify(claim, alone);
  }
  if (certificate.kind == Certificate::Kind::bound) return verify_bound(claim, certificate);
  Judgement judgement = judge(claim, certificate.overrides, certificate.instance, {.record = true});
  switch (judgement.outcome) {
    case Judgement::Outcome::holds:
      return {std::nullopt, "the claim holds on this instance"};
    case Judgement::Outcome::rejected:
      return {std::nullopt, "the instance is outside the claim: " + judgement.reason};
    case Judgement::Outcome::undefined:
      return {std::nullopt, "the claim is undefined on this instance: " + judgement.reason};
    case Judgement::Outcome::unsettled:
      return {std::nullopt, "the instance cannot be decided: " + judgement.reason};
    case Judgement::Outcome::violated:
      break;
  }
  for (const Field& fixed : certificate.overrides.fixed.record()) {
    if (judgement.recording.instance.find(fixed.name) != nullptr || claim.info().source) continue;
    return {std::nullopt, "the claim has no parameter '" + fixed.name + "' to set"};
  }
  const std::string check = claim.describe_check(judgement.findings.violation->check);
  return {Evidence{certificate, std::move(judgement.recording.shown), std::move(judgement.findings.violation), check},
          "every object is in its class, and this check fails: " + check};
}

}  // namespace saddlecheck
