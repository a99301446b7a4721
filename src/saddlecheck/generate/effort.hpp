// How hard to try on a claim by default. A claim in C++ says so itself, and gets less if --set makes it slower. For a
// claim file it is measured on a few random runs, which also bring out the mistakes that compiling cannot see.
#pragma once

#include "saddlecheck/language/claim_file.hpp"

namespace saddlecheck {

// These mean what they do in `ClaimInfo`.
struct DefaultEffort {
  double share;
  int search_waves;
};

// For a job that draws no cases, such as a proof. Measuring would be a large part of a small one.
inline constexpr DefaultEffort unmeasured{1, 1};

// Both throw `InputError` with a position, also for a mistake that shows only in the first few runs.
DefaultEffort default_effort(const Claim& claim, const Overrides& overrides = {});
std::shared_ptr<const ClaimFile> load_claim_file(Source source, const Datum& fixed = {});

}  // namespace saddlecheck
