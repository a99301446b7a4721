// A campaign over programs with a horizon N: proofs for every N, against samples at the first few.
#pragma once

#include "saddlecheck/claim/formal/proof.hpp"
#include "saddlecheck/engine/prove/prover.hpp"
#include "tests/campaign/seeds.hpp"
#include "tests/helpers/claims.hpp"

namespace saddlecheck::test {

// These proofs are short, so a small effort keeps the false claims quick.
inline bool is_quickly_proved(const std::string& text) {
  const ClaimFile claim({"random.claim", text});
  const RunOptions options;
  const Job job{claim, options, Deadline(options)};
  sdp::Effort effort{job, routine_sdp_effort / 20};
  Tally tally;
  const std::optional<Datum> proof = search_for_proof(effort, tally).proof;
  return proof && !check_proof(claim, {}, *proof).empty();
}

inline bool is_refuted_up_to(int last_horizon, const std::string& text) {
  for (int horizon = 1; horizon <= last_horizon; ++horizon) {
    const RunOptions options{
        .overrides = {Datum().set("N", horizon)}, .cases = 48, .stages = {Stage::sample}, .shrinks = false};
    if (check_claim(ClaimFile({"random.claim", text}, options.overrides.fixed), options).verdict == Verdict::refuted)
      return true;
  }
  return false;
}

inline void expect_no_proof_is_refuted(int last_horizon, const std::function<std::string(std::uint64_t)>& program) {
  int proved = 0;
  int refuted = 0;
  for (const std::uint64_t seed : campaign_seeds(60)) {
    const std::string text = program(seed);
    SCOPED_TRACE(text);
    const bool is_refuted = is_refuted_up_to(last_horizon, text);
    if (is_quickly_proved(text)) {
      EXPECT_FALSE(is_refuted);
      ++proved;
    }
    refuted += is_refuted ? 1 : 0;
  }
  EXPECT_GE(proved, 5);
  EXPECT_GE(refuted, 5);
}

}  // namespace saddlecheck::test
