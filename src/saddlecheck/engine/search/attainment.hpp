// The ratios left / right that instances are known to attain: lower bounds on a worst case.
#pragma once

#include "saddlecheck/claim/judgement.hpp"
#include "saddlecheck/engine/search/climber.hpp"
#include "saddlecheck/generate/random.hpp"

namespace saddlecheck {

// Bounds on a ratio are rounded outwards to this many bits.
inline constexpr int bound_bits = 60;

struct Attainment {
  Real ratio;  // exact, and at most the largest left / right of the run
  Judgement judgement;
};

// Nothing unless `Real` finds every object in its class, and an inequality with a positive right side.
std::optional<Attainment> attainment_of(const Claim& claim, const Overrides& overrides, Draws draws);

// Random edits for the steps that the climber has left, and then this many steps of polishing.
void climb_briefly(Climber& climber, Random& random, std::int64_t steps);

}  // namespace saddlecheck
