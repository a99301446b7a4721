#include "saddlecheck/claim/verifier.hpp"

#include "saddlecheck/claim/judgement.hpp"
#include "saddlecheck/number/certainty.hpp"

namespace saddlecheck {
namespace {

// The literal run assumes less, so a proof from its facts is a proof too.
std::vector<ProvedCase> check_either_run(const Claim& claim, const Certificate& certificate) {
  try {
    return check_proof(claim, certificate.overrides, certificate.proof);
  } catch (const InputError& flaw) {
    Overrides literal = certificate.overrides;
    literal.is_literal = true;
    try {
      return check_proof(claim, literal, certificate.proof);
    } catch (const InputError&) {
      throw flaw;
    }
  }
}

Verification verify_proof(const Claim& claim, const Certificate& certificate) {
  std::shared_ptr<const std::vector<ProvedCase>> cases;
  try {
    cases = std::make_shared<const std::vector<ProvedCase>>(check_either_run(claim, certificate));
  } catch (const InputError& flaw) {
    return {std::nullopt, std::string("the proof fails: ") + flaw.what()};
  }
  const Judgement witness = judge(claim, certificate.overrides, certificate.instance);
  if (witness.outcome != Judgement::Outcome::holds || witness.findings.scores.empty()) {
    return {std::nullopt, "its instance does not show that the assumptions can be met" +
                              (witness.reason.empty() ? "" : ": " + witness.reason)};
  }
  const std::string values = describe_coverage(*cases);
  return {Evidence{.certificate = certificate, .objects = {}, .proof = std::move(cases)},
          "true for every instance" + (values.empty() ? "" : " with " + values)};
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
