// How much work a check does. It is counted, so none of this depends on the machine.
#include "tests/helpers/catalogue.hpp"
#include "tests/helpers/claims.hpp"
#include "tests/helpers/program.hpp"

namespace saddlecheck::test {
namespace work_test {

using testing::HasSubstr;

const std::string descent =
    "forall f : smooth_convex(1)\nforall x0 : point\nxs = minimizer(f)\nx = x0\n"
    "for t in 1..N\nx = x - grad(f, x)\nend\ncheck f(x) - f(xs) <= sqnorm(x0 - xs) / (4*N + 2)";

Result check(const std::string& text, const RunOptions& options = {}) {
  return confirmed_by_kernel(check_claim(ClaimFile({"test.claim", text}), options));
}

TEST(Work, EndsWithAProof) {
  const Result result = check("N = 2\n" + descent, {.cases = 1'000'000'000});
  EXPECT_EQ(result.verdict, Verdict::proved);
  EXPECT_LT(result.cases, 100);
  EXPECT_EQ(result.search_steps, 0);
}

TEST(Work, ForAnInductionComesBeforeTheSearchOfItsLongRuns) {
  const std::string path = source_folder() + "/tests/engine/prove/claims/horizon-nesterov-strongly-convex.claim";
  const Result result = check(read_claim_source(path).text);
  EXPECT_EQ(result.verdict, Verdict::proved);
  EXPECT_EQ(result.search_steps, 0);
}

TEST(Work, GoesOnPastAProofToTestIt) {
  const Result result = check("N = 1\n" + descent, {.cases = 500, .stops_at_proof = false});
  EXPECT_EQ(result.verdict, Verdict::proved);
  EXPECT_EQ(result.cases_drawn, 500);
  EXPECT_GT(result.search_steps, 0);
}

TEST(Work, GoesOnPastAProofThatNoInstanceMeets) {
  const Result result = check("forall x : point\nassume sqnorm(x) <= -1\ncheck sqnorm(x) <= -1/2", {.cases = 100});
  EXPECT_EQ(result.verdict, Verdict::undecided);
  EXPECT_THAT(result.reason, HasSubstr("no case met the assumptions"));
}

TEST(Work, OnALongRunIsBounded) {
  const std::int64_t before = work_done();
  EXPECT_EQ(check("N = 1000\n" + descent).verdict, Verdict::held);
  EXPECT_LT(work_done() - before, 4'000'000'000);
}

TEST(Work, ForAProofDoesNotGrowWithTheDimension) {
  const std::int64_t before = work_done();
  const std::string step =
      "forall F : monotone_lipschitz(1)\nforall x, y : point\ncheck norm(F(x) - F(y)) <= 2 * norm(x - y)";
  EXPECT_EQ(check("dimension 1000\n" + step).verdict, Verdict::proved);
  EXPECT_LT(work_done() - before, 300'000'000);
}

TEST(Work, OnACatalogueEntryFallsAsASettingMakesItSlower) {
  const Result result = check_entry("regret.ogd", {.overrides = {Datum().set("T", 5000)}, .stages = {Stage::sample}});
  EXPECT_EQ(result.verdict, Verdict::held);
  EXPECT_LT(result.cases, 1000);
}

TEST(Work, StopsInTheMiddleOfACaseWhenTheTimeIsUp) {
  const std::string slow = "forall x in [1, 2]\nfor t in 1..1000000\nx = exp(sin(x))\nend\ncheck x <= 3";
  const Result result = check(slow, {.seconds = 0.001, .precision = 20'000, .stages = {Stage::sample}});
  EXPECT_EQ(result.verdict, Verdict::undecided);
  EXPECT_THAT(result.reason, HasSubstr("the time ran out"));
}

}  // namespace work_test
}  // namespace saddlecheck::test
