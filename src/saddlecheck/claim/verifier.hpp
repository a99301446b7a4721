// Rechecks a certificate from scratch: it tests each object's membership in its class, and reruns the claim in `Real`.
// For a proof it rebuilds the inequalities from the claim, and checks their weighted sum.
// No generator, sampler or optimiser takes part.
#pragma once

#include "saddlecheck/claim/certificate.hpp"

namespace saddlecheck {

struct ProvedCase;

// A certificate that has been verified, with what the verifier saw.
struct Evidence {
  Certificate certificate;
  std::vector<ShownObject> objects;
  std::optional<Violation> violation = {};
  std::string check = {};  // what the violated check says
  std::shared_ptr<const std::vector<ProvedCase>> proof = {};
};

struct Verification {
  std::optional<Evidence> evidence;  // present if the certificate is valid
  std::string reason;
};

Verification verify(const Claim& claim, const Certificate& certificate);

}  // namespace saddlecheck
