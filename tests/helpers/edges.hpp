// Claims on either side of the truth: one must be proved, and the other refuted and never proved.
#pragma once

#include "tests/helpers/proofs.hpp"

namespace saddlecheck::test {

inline void expect_proved(const std::string& text) {
  const Result result = by_sdp(text);
  EXPECT_EQ(result.verdict, Verdict::proved) << text << "\n" << result.reason << result.why_not_proved;
}

inline void expect_false(const std::string& text) {
  EXPECT_NE(by_sdp(text).verdict, Verdict::proved) << text;
  EXPECT_EQ(check_text(text).verdict, Verdict::refuted) << text;
}

// The claim is true, and is false once `right` is replaced by `wrong`.
inline void expect_edge(const std::string& text, const std::string& right, const std::string& wrong) {
  expect_proved(text);
  expect_false(replaced(text, right, wrong));
}

}  // namespace saddlecheck::test
