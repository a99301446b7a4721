// Claims as GoogleTest tests. The body is a template over the scalar `S`, and `c` is its `Case<S>`:
//
//   SADDLECHECK_TEST(Means, GeometricIsSmaller) {
//     const S a = c.draw("a", positive<S>());
//     const S b = c.draw("b", positive<S>());
//     c.check_le("means", sqrt(a * b), (a + b) / 2);
//   }
//
// Members of `TestOptions` may follow the names: SADDLECHECK_TEST(Means, Reversed, .expected_true = false).
// The body runs many thousands of times, so it reports through `c` and not with EXPECT or ASSERT.
#pragma once

#include <gtest/gtest.h>

#include <iostream>

#include "saddlecheck/analysis/regret.hpp"
#include "saddlecheck/claim/classes/functions.hpp"
#include "saddlecheck/claim/classes/numbers.hpp"
#include "saddlecheck/claim/oracle/oracles.hpp"
#include "saddlecheck/testing/claim_test.hpp"
#include "saddlecheck/testing/learner_theory.hpp"

namespace saddlecheck {

inline void report_to_gtest(const TestOutcome& outcome, const char* file, int line) {
  if (outcome.kind == TestOutcome::Kind::skipped) GTEST_SKIP() << outcome.report;
  if (outcome.kind == TestOutcome::Kind::failed) {
    ADD_FAILURE_AT(file, line) << outcome.report;
  } else {
    std::cout << outcome.report;
  }
}

}  // namespace saddlecheck

#define SADDLECHECK_TEST(suite, name, ...)                                                                            \
  template <class S>                                                                                                  \
  static void suite##_##name##_claim(::saddlecheck::Case<S>& c);                                                      \
  TEST(suite, name) {                                                                                                 \
    const ::saddlecheck::ClaimBody body{suite##_##name##_claim<double>, suite##_##name##_claim<::saddlecheck::Real>}; \
    ::saddlecheck::report_to_gtest(::saddlecheck::test_claim(#suite "." #name, body, {__VA_ARGS__}), __FILE__,        \
                                   __LINE__);                                                                         \
  }                                                                                                                   \
  template <class S>                                                                                                  \
  static void suite##_##name##_claim(::saddlecheck::Case<S>& c)

// The four claims of learner_theory.hpp about a class template, as the tests of one suite.
#define SADDLECHECK_LEARNER_TESTS(suite, Learner, ...)                                                   \
  SADDLECHECK_TEST(suite, StaysInItsSet, __VA_ARGS__) { ::saddlecheck::check_stays_in_set<Learner>(c); } \
  SADDLECHECK_TEST(suite, RegretBound, __VA_ARGS__) { ::saddlecheck::check_regret_bound<Learner>(c); }   \
  SADDLECHECK_TEST(suite, GapTheorem, __VA_ARGS__) { ::saddlecheck::check_gap_theorem<Learner>(c); }     \
  SADDLECHECK_TEST(suite, FenchelRate, __VA_ARGS__) { ::saddlecheck::check_fenchel_rate<Learner>(c); }
