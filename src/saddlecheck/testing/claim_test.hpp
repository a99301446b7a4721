// Runs a user's C++ claim as a unit test, for any test framework.
//
// These environment variables take precedence over the options in the code: SADDLECHECK_SEED, SADDLECHECK_CASES,
// SADDLECHECK_TIME and SADDLECHECK_OUT. With SADDLECHECK_REPLAY=CERTIFICATE, the test that it is about runs on that
// instance alone, and the others are skipped.
#pragma once

#include "saddlecheck/claim/claim.hpp"

namespace saddlecheck {

struct TestOptions {
  bool expected_true = true;  // if false, being refuted is the pass
  std::optional<std::int64_t> cases = {};
  std::optional<double> seconds = {};
  std::uint64_t seed = 1;
  int jobs = 1;
  std::string out = "saddlecheck-out";
  // Certificates of earlier failures, whose instances are tried first.
  std::vector<std::string> replay = {};
};

struct TestOutcome {
  enum class Kind { passed, failed, skipped };

  Kind kind;
  std::string report;
};

// One template, over both scalars.
struct ClaimBody {
  void (*in_double)(Case<double>&);
  void (*in_real)(Case<Real>&);
};

// An undecided claim fails. So does bad input, such as a certificate that cannot be read.
TestOutcome test_claim(const std::string& id, ClaimBody body, const TestOptions& options = {});

}  // namespace saddlecheck
