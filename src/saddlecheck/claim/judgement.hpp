// Running one case: a guess in `double`, or a judgement in `Real` at whatever precision it takes.
#pragma once

#include "saddlecheck/claim/claim.hpp"
#include "saddlecheck/number/precision.hpp"

namespace saddlecheck {

struct Estimate {
  enum class Guess { holds, doubtful, violated, rejected };

  Guess guess;
  Scores scores = {};
};

// With `margins`, a case that fails an assumption is `rejected` but keeps its scores, and the assumptions are listed.
Estimate estimate(const Claim& claim, const Overrides& overrides, Draws draws, std::vector<Margin>* margins = nullptr);

struct Judgement {
  enum class Outcome {
    holds,      // every check is true, or a tie
    violated,   // the instance meets the hypotheses, and a check is certainly false
    rejected,   // the instance is outside the claim
    undefined,  // the claim has no value on it
    unsettled,  // the highest precision allowed was not enough
  };

  Outcome outcome;
  std::string reason = {};
  Findings findings = {};
  Recording recording = {};
  int bits = default_precision;
  bool is_within_rounding = false;  // unsettled, as an external program's rounding could explain its violation
};

struct JudgeOptions {
  int start = default_precision;
  int cap = max_precision;
  bool record = false;
};

Judgement judge(const Claim& claim, const Overrides& overrides, Draws draws, const JudgeOptions& options = {});

}  // namespace saddlecheck
