// Proving claims that are given as text, and verifying their certificates afresh.
#pragma once

#include "tests/helpers/claims.hpp"

namespace saddlecheck::test {

inline Result by_sdp(const std::string& text, const Overrides& overrides = {}) {
  return confirmed_by_kernel(
      check_claim(ClaimFile({"test.claim", text}, overrides.fixed), {.overrides = overrides, .stages = {Stage::sdp}}));
}

inline Certificate proof_of(const std::string& text) { return by_sdp(text).evidence.value().certificate; }

// After a round trip through JSON.
inline Verification reverified(const Certificate& certificate) {
  const Certificate read = parse_certificate(to_json(certificate), "proof");
  return verify(ClaimFile({read.id, *read.source}, read.overrides.fixed), read);
}

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

}  // namespace saddlecheck::test
