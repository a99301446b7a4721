#include "saddlecheck/engine/search/attainment.hpp"

#include "saddlecheck/engine/search/mutation.hpp"
#include "saddlecheck/engine/search/polish.hpp"

namespace saddlecheck {

std::optional<Attainment> attainment_of(const Claim& claim, const Overrides& overrides, Draws draws) {
  Judgement judgement = judge(claim, overrides, draws, {.cap = 16 * default_precision, .record = true});
  const bool is_valid =
      judgement.outcome == Judgement::Outcome::holds || judgement.outcome == Judgement::Outcome::violated;
  const std::optional<Violation>& closest = judgement.findings.closest;
  if (!is_valid || !closest) return std::nullopt;
  Real ratio = exact_below(closest->left / closest->right, bound_bits);
  return Attainment{std::move(ratio), std::move(judgement)};
}

void climb_briefly(Climber& climber, Random& random, std::int64_t steps) {
  climb_by_mutation(climber, random, Structure::free);
  climber.allow(steps);
  polish_by_sqp(climber, climber.best().tape, 1e-9, 20);
}

}  // namespace saddlecheck
