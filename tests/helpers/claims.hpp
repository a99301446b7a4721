// Claims written as text, checked in the test's own process.
#pragma once

#include "saddlecheck/engine/run/runner.hpp"
#include "saddlecheck/language/claim_file.hpp"
#include "tests/helpers/kernel.hpp"
#include "tests/helpers/printers.hpp"

namespace saddlecheck::test {

// Sampling and search alone, unless the options say otherwise.
inline Result check_text(const std::string& text, RunOptions options = {}) {
  options.stages.erase(Stage::sdp);
  return confirmed_by_kernel(check_claim(ClaimFile({"test.claim", text}, options.overrides.fixed), options));
}

inline Result sample_text(const std::string& text, std::int64_t cases = 300) {
  return check_text(text, {.cases = cases, .stages = {Stage::sample}});
}

// The message with which a claim is refused; empty if it is not.
inline std::string complaint_about(const std::string& text) {
  try {
    sample_text(text, 20);
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

}  // namespace saddlecheck::test
