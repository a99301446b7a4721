#include "saddlecheck/engine/prove/worst_case.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "saddlecheck/number/text.hpp"
#include "saddlecheck/sdp/kernels.hpp"
#include "tests/helpers/claims.hpp"
#include "tests/helpers/program.hpp"

namespace saddlecheck::test {
namespace worst_case_test {

WorstCase worst_of(const std::string& text, const RunOptions& options = {}) {
  return worst_case(ClaimFile({"test.claim", text}, options.overrides.fixed), options);
}

void expect_bracket(const WorstCase& found, double truth, double digits_of_truth = 1e-12) {
  ASSERT_TRUE(found.lower && found.upper) << found.reason;
  EXPECT_LE(found.lower->to_double(), truth * (1 + digits_of_truth));
  EXPECT_GE(found.upper->to_double(), truth * (1 - digits_of_truth));
  EXPECT_LE((*found.upper - *found.lower).to_double(), 1e-6 * truth);
}

struct Known {
  std::string file;
  double ratio;
};

using LinearClaim = testing::TestWithParam<Known>;

TEST_P(LinearClaim, IsBracketedAndThenProvedOrRefutedOnEitherSide) {
  const ClaimFile claim(read_claim_source(source_folder() + "/" + GetParam().file + ".claim"));
  const WorstCase found = worst_case(claim, {});
  expect_bracket(found, GetParam().ratio, 1e-6);
  const auto verdict_at = [&](double factor) {
    const RunOptions options{.overrides = {.scale = exact_above(Real::from_double(GetParam().ratio * factor), 30)},
                             .stages = {Stage::sdp}};
    return to_string(check_claim(claim, options).verdict);
  };
  EXPECT_EQ(verdict_at(1 + 1e-5), "proved");
  if (!found.is_relaxed) {
    EXPECT_EQ(verdict_at(1 - 1e-3), "refuted");
  }
}

// Closed forms where they are known, and otherwise PEPit's values.
std::vector<Known> known_ratios() {
  const std::string restated = "tests/benchmarks/worst_cases/";
  return {{"examples/frank-wolfe", 0.5117436},
          {"examples/gda-strongly-monotone", 1},
          {"examples/gradient-descent", 1},
          {"examples/heavy-ball", 12449.835},
          {"examples/nesterov", 9.0 / 14},
          {"examples/online-gradient-descent", 1},
          {"examples/proximal-gradient", 1},
          {restated + "averaged-iteration", 9.0 / 64},
          {restated + "constant-momentum", 0.13030603},
          {restated + "douglas-rachford", 0.35012782},
          {restated + "fast-gradient", 0.027002856},
          {restated + "fista", 0.037511613},
          {restated + "halpern", 4.0 / 81},
          {restated + "heavy-ball", 0.51472553},
          {restated + "nonconvex-descent", 4.0 / 15},
          {restated + "online-descent", std::sqrt(0.75)},
          {restated + "optimized-gradient", 0.02558395},
          {restated + "proximal-gradient", std::pow(0.9, 6)},
          {restated + "proximal-point", 1.0 / 48},
          {restated + "resolvent", std::pow(5.0 / 6, 5) / 6},
          {restated + "stochastic-gradient", 5.0416523},
          {restated + "subgradient", 2.0 / 3}};
}

INSTANTIATE_TEST_SUITE_P(WorstCase, LinearClaim, testing::ValuesIn(known_ratios()));

std::string descent(const std::string& of, const std::string& step, int steps, const std::string& left) {
  return "forall f : " + of + "\nforall x0 : point\nxs = minimizer(f)\nx = x0\nfor t in 1.." + std::to_string(steps) +
         "\nx = x - " + step + " * grad(f, x)\nend\ncheck " + left + " <= sqnorm(x0 - xs)";
}

TEST(WorstCase, SurvivesAwkwardScales) {
  const std::string gap = "f(x) - f(xs)";
  expect_bracket(worst_of(descent("smooth_convex(100)", "1/100", 5, gap)), 100.0 / 22);
  expect_bracket(worst_of(descent("smooth_convex(1000)", "1/1000", 5, gap)), 1000.0 / 22);
  expect_bracket(worst_of(descent("smooth_convex(1)", "3", 10, gap)), 524288);
  expect_bracket(worst_of(descent("smooth_strongly_convex(1/2, 1)", "1", 30, "sqnorm(x - xs)")), std::pow(0.5, 60));
  expect_bracket(worst_of("forall F : strongly_monotone_lipschitz(1e5, 1e6)\nforall z0 : point\nzs = root(F)\nz = z0\n"
                          "for t in 1..5\nz = z - 1e-7 * F(z)\nend\ncheck sqnorm(z - zs) <= sqnorm(z0 - zs)"),
                 std::pow(0.99, 5));
}

// Both runs can wander off together, so no dual of this program lies inside the cone.
TEST(WorstCase, ComparesTwoRunsOfAMethod) {
  const std::string text =
      read_claim_source(source_folder() + "/tests/benchmarks/worst_cases/douglas-rachford.claim").text;
  expect_bracket(worst_of(text, {.overrides = {Datum().set("N", 4)}}), std::pow(10.0 / 13, 8));
}

TEST(WorstCase, AFastRateIsFoundInHigherPrecision) {
  const WorstCase found = worst_of(
      descent("smooth_convex(1)", "1", 1, "sqnorm(x - xs) - (1 - 1e-20) * sqnorm(x0 - xs)"), {.stages = {Stage::sdp}});
  ASSERT_TRUE(found.upper) << found.reason;
  EXPECT_GE(*found.upper, parse_real("1e-20"));
  EXPECT_LE(*found.upper, parse_real("1.0001e-20"));
}

TEST(WorstCase, AnIrrationalFactorIsBoundedFromAboveAndNeverFromBelow) {
  for (const int kappa : {3, 10, 50}) {
    const std::string text = "mu = 1/" + std::to_string(kappa) +
                             "\nforall f : smooth_strongly_convex(mu, 1)\nforall x, y : point\n"
                             "def step(a) = a - sqrt(mu) * grad(f, a)\n"
                             "check sqnorm(step(x) - step(y)) <= sqnorm(x - y)";
    const Real factor = square(1 - 1 / (kappa * sqrt(Real(kappa))));
    expect_bracket(worst_of(text), factor.to_double());
    const auto verdict_at = [&](const Real& scale) {
      return check_claim(ClaimFile({"test.claim", text}), {.overrides = {.scale = scale}, .stages = {Stage::sdp}})
          .verdict;
    };
    EXPECT_EQ(verdict_at(exact_above(factor, 16)), Verdict::proved) << kappa;
    for (const int bits : {16, 26, 60}) EXPECT_NE(verdict_at(exact_below(factor, bits)), Verdict::proved) << kappa;
  }
}

TEST(WorstCase, APotentialThatMayStandStillHasTheBoundZero) {
  const WorstCase found = worst_of(
      "forall f : smooth_convex(1)\nforall x : point\nxs = minimizer(f)\n"
      "check sqnorm(x - grad(f, x) - xs) - sqnorm(x - xs) <= 1");
  EXPECT_EQ(found.lower, Real(0));
  EXPECT_EQ(found.upper, Real(0));
}

TEST(WorstCase, SaysWhyThereIsNoUpperBound) {
  const WorstCase unbounded = worst_of(descent("convex", "1", 1, "f(x) - f(xs)"), {.stages = {Stage::sdp}});
  EXPECT_FALSE(unbounded.upper);
  EXPECT_THAT(unbounded.reason, testing::HasSubstr("exceeds 1000000"));
  const WorstCase curved = worst_of("forall a in [0, 3]\ncheck sin(a) <= 2", {.cases = 100});
  EXPECT_FALSE(curved.upper);
  EXPECT_THAT(curved.reason, testing::HasSubstr("line 2"));
  EXPECT_NEAR(curved.lower.value().to_double(), 0.5, 1e-6);
}

TEST(WorstCase, RangesOverAnIntervalAndTakesRoots) {
  const std::string step =
      "forall f : smooth_strongly_convex(1/4, 1)\nforall x, y : point\n"
      "check norm(x - y - h * (grad(f, x) - grad(f, y))) <= norm(x - y)";
  expect_bracket(worst_of("h = 1\n" + step), 0.75);
  expect_bracket(worst_of("forall h in [1/2, 3/2]\n" + step), 0.875);
}

// The search uses functions that are defined everywhere, so it would get past an upper bound that rests on a false law.
TEST(WorstCase, NoMemberOfAClassBeatsItsUpperBound) {
  std::vector<std::string> claims;
  for (const char* of :
       {"quadratic(1/5, 1)", "quadratic(-1, 2)", "smooth_pl(1/5, 1)", "smooth(1)", "smooth_strongly_convex(1, 1)"}) {
    claims.push_back(descent(of, "3/4", 2, "f(x) - f(xs)"));
  }
  for (const char* of : {"comonotone_lipschitz(-1/4, 1)", "lipschitz(1)", "strongly_monotone_lipschitz(3/4, 1)"}) {
    claims.push_back(std::string("forall F : ") + of +
                     "\nforall z : point\nzs = root(F)\n"
                     "check sqnorm(resolvent(F, z - F(z) / 2, 1/2) - zs) <= sqnorm(z - zs)");
  }
  for (const char* of : {"bilinear(1/2, 1)", "convex_concave(1)", "strongly_convex_concave(1/3, 1)",
                         "two_sided_pl(1/4, 1/2, 1)", "smooth_strongly_concave(1/2, 1)"}) {
    for (const char* left : {"sqnorm(u - xs) + sqnorm(v - ys)", "g(u, ys) - g(xs, v)", "g(x, y) - g(u, y)"}) {
      claims.push_back(std::string("forall g : ") + of +
                       "\nforall x, y : point\nxs, ys = saddle_point(g)\nu = x - grad_x(g, x, y) / 2\n"
                       "v = y + grad_y(g, u, y) / 2\ncheck " +
                       left + " <= sqnorm(x - xs) + sqnorm(y - ys)");
    }
  }
  for (const std::string& text : claims) {
    const WorstCase found = worst_of(text, {.cases = 500});
    ASSERT_TRUE(found.lower && found.upper) << text << "\n" << found.reason;
    EXPECT_LE(*found.lower, *found.upper) << text;
  }
}

TEST(WorstCase, ThreadsChangeNothing) {
  const ClaimFile claim(read_claim_source(source_folder() + "/examples/extragradient.claim"), Datum().set("N", 14));
  const auto upper_with = [&](int jobs) {
    return worst_case(claim, {.jobs = jobs, .stages = {Stage::sdp}}).upper.value();
  };
  EXPECT_EQ(upper_with(1), upper_with(3));
}

TEST(Kernels, TheBlockedGramProductIsThePlainOne) {
  for (const int rows : {1, 23, 24, 250}) {
    for (const int columns : {0, 7, 131}) {
      std::vector<double> a(static_cast<std::size_t>(rows) * columns);
      for (std::size_t k = 0; k < a.size(); ++k) a[k] = k / 300 % 3 == 0 ? 0 : static_cast<double>(k * k % 17) - 8;
      for (const sdp::Strided<double> view :
           {sdp::Strided<double>{a.data(), rows, columns, 1, rows}, {a.data(), rows, columns, columns, 1}}) {
        std::vector<double> fast(static_cast<std::size_t>(rows) * rows, 1);
        std::vector<double> plain = fast;
        sdp::add_gram(fast.data(), rows, -1, view, 2);
        sdp::add_gram<double>(plain.data(), rows, -1, view, 1);
        for (int k = 0; k < rows * rows; ++k)
          ASSERT_TRUE(k % rows < k / rows || fast[k] == plain[k]) << rows << " x " << columns;
      }
    }
  }
}

TEST(WorstCaseCommand, PrintsOutwardDecimalsAndRequiresProofsOnRequest) {
  const Scratch scratch;
  const Outcome relaxed = scratch.run("saddlecheck worst-case examples/extragradient.claim --json");
  EXPECT_EQ(relaxed.at("/relaxed"), "true");
  EXPECT_THAT(relaxed.at("/lower"), testing::StartsWith("0.39835"));
  EXPECT_THAT(relaxed.at("/upper"), testing::StartsWith("0.43088"));
  EXPECT_EQ(scratch.run("saddlecheck check examples/nesterov.claim --cases 50 --require proved").status, 0);
  EXPECT_EQ(
      scratch.run("saddlecheck verify saddlecheck-out/nesterov.proof.json --claim examples/nesterov.claim").status, 0);
  EXPECT_EQ(scratch.run("saddlecheck check examples/hedge.claim --cases 50 --require proved").status, 3);
  EXPECT_EQ(scratch.run("saddlecheck check examples/hedge.claim --require held").status, 2);
}

TEST(WorstCase, BlamesAWideBracketOnARelaxedProgram) {
  const WorstCase found =
      worst_of(read_claim_source(source_folder() + "/tests/benchmarks/worst_cases/optimistic.claim").text);
  EXPECT_THAT(found.reason, testing::HasSubstr("the program is relaxed"));
}

TEST(WorstCase, PeaksInTheMiddleOfARangeAroundZero) {
  const std::string text =
      "forall a in [-8, 8]\nforall f : smooth_convex(1)\nforall x : point\nxs = minimizer(f)\n"
      "check (64 - a * a) * (f(x) - f(xs)) <= sqnorm(x - xs)";
  expect_bracket(worst_of(text, {.stages = {Stage::sdp}}), 32);
}

}  // namespace worst_case_test
}  // namespace saddlecheck::test
