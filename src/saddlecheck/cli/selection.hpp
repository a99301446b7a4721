// From the words that name claims to the claims themselves. Failures throw `InputError`.
#pragma once

#include <memory>

#include "saddlecheck/claim/certificate.hpp"

namespace saddlecheck {

using Claims = std::vector<std::shared_ptr<const Claim>>;

// Each word is an id, a glob of ids or a suite's name; no words mean the whole catalogue. No claim appears twice.
Claims select_claims(const std::vector<std::string>& words);

// The claim that a certificate is about.
std::shared_ptr<const Claim> claim_of(const Certificate& certificate);

}  // namespace saddlecheck
