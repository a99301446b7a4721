// From the words that name claims to the claims themselves. Failures throw `InputError`.
#pragma once

#include <memory>

#include "saddlecheck/claim/certificate.hpp"

namespace saddlecheck {

using Claims = std::vector<std::shared_ptr<const Claim>>;

bool is_a_path(const std::string& word);

// Says that the catalogue has no such id or suite, and which may have been meant.
[[noreturn]] void reject_unknown(const std::string& word);

// When a claim file gets the few runs that find the mistakes which compiling cannot.
enum class TrialRuns { now, on_first_use };

// Each word is an id, a glob of ids, a suite's name or a claim file; no words mean the whole catalogue. No claim
// appears twice. Claim files are compiled with the values in `fixed`.
Claims select_claims(const std::vector<std::string>& words, const Datum& fixed = {},
                     TrialRuns trial_runs = TrialRuns::now);

// The claim that a certificate is about.
std::shared_ptr<const Claim> claim_of(const Certificate& certificate);

}  // namespace saddlecheck
