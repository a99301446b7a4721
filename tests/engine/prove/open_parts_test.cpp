// The parts that look for a proof for all values of the parameters, each against its own contract.
#include "saddlecheck/engine/prove/ansatz.hpp"
#include "saddlecheck/engine/prove/lemma_moves.hpp"
#include "saddlecheck/engine/prove/lemma_search.hpp"
#include "saddlecheck/engine/prove/open_goal.hpp"
#include "saddlecheck/engine/prove/plain_identity.hpp"
#include "saddlecheck/number/precision.hpp"
#include "tests/engine/prove/claim_job.hpp"

namespace saddlecheck::test {
namespace open_parts_test {

using namespace sdp;
using testing::ElementsAre;
using Cases = std::vector<std::pair<std::string, std::string>>;

// A claim with its parameters open, and its last goal. The leaf of a later point q is its offset from the first, p.
struct OpenClaim : ClaimJob {
  using ClaimJob::ClaimJob;

  std::string text_of(const RationalFunction& f) const {
    return to_string(f, [&](int x) { return region.variables()[x].name; });
  }
  // A value is v0, and the inner product of two leaves is <1,2>.
  std::string text_of(const Form& form) const {
    std::vector<std::string> terms;
    for (const auto& [unknown, entry] : form.entries) {
      const auto [i, j] = unknown;
      terms.push_back(text_of(entry) + (i < 0 ? fmt::format(" v{}", j) : j > 0 ? fmt::format(" <{},{}>", i, j) : ""));
    }
    return listing(terms);
  }
  std::string text_of(const Identity& identity) const {
    const auto part = [&](const Multivariate& p) {
      return text_of(substitute(p, [&](int k) { return identity.quantities[k]; }));
    };
    std::string text = part(identity.multiplier) + " target =";
    for (const auto& [fact, weight, root] : identity.uses)
      text += fmt::format(" [{}] fact {}", part(weight.value() * root * root), fact);
    for (const auto& [weight, vector] : identity.squares) {
      std::vector<std::string> shares;
      shares.reserve(vector.size());
      for (const auto& [leaf, share] : vector) shares.push_back(part(share) + " " + program.leaves[leaf].name);
      text += fmt::format(" [{}] |{}|^2", part(weight), listing(shares));
    }
    return text;
  }
  PolynomialSystem system() const { return system_of(program, target, is_strict, chart_of(region)); }
  OpenAttempt attempt() { return prove_open_goal(program, target, is_strict, chart_of(region), effort); }
  Lemma lemma() const { return lemma_for(program, target, is_strict); }

  KeepExact exact;
  FormalProgram program = symbolic();
  const Region& region = *program.region;
  FormalNumber target = slack_of(program);
  bool is_strict = program.goals.back().is_strict;
};

const RationalFunction x = RationalFunction::variable(0);
const RationalFunction y = RationalFunction::variable(1);
const std::string descent_step =
    "forall L > 0\nforall h in (0, 2 / L]\nforall f : smooth(L)\nforall p : point\n"
    "check f(p - h * grad(f, p)) <= f(p)";

TEST(Charts, PutTheEndsOfEachRangeAtZeroAndInfinity) {
  for (const auto& [ranges, expected] : Cases{
           {"forall x : real", "any x"},
           {"forall x >= 2", "(x - 2)"},
           {"forall x < 2", "(2 - x)"},
           {"forall x in [1, 3]", "(1 - x) / (x - 3)"},
           {"forall x in 2..inf", "(x - 2)"},
           {"forall x > 0\nforall y in (0, 1 / x]", "x, x * y / (1 - x * y)"},
           {"forall x > 0\nforall y > x\nassume y > 2 * x + 1", "x, (y - 2 * x - 1)"},
           {"forall x > 0\nforall y < x\nassume y < -x - 1", "x, -(y + x + 1)"},
           {"forall x > 0\nforall y > x\nassume y > 1", "x, (y - x), (y - 1) > 0"},
           {"forall x, y : real\nassume x > y^2", "(x - y^2), any y"},
           {"forall x, y : real\nassume x^2 + y^2 < 1", "any x, any y, (1 - y^2 - x^2) > 0"},
           {"forall x : real\nforall y in (x^2, 2 - x^2)", "any x, (y - x^2), (2 - y - x^2) > 0"},
           {"forall x > 0\ny = sqrt(x)\nassume y < 2", "sqrt(x) / (2 - sqrt(x))"},
           {"forall x, y > 0\nassume y == 2 * x", "x"},
       }) {
    const OpenClaim claim(ranges + "\ncheck x^2 >= -1");
    const Chart chart = chart_of(claim.region);
    std::vector<std::string> parts;
    for (const auto& [k, coordinate] : chart.coordinates) {
      parts.push_back((coordinate.is_positive ? "" : "any ") + claim.text_of(coordinate.quantity));
      EXPECT_TRUE(chart.in_parameters(coordinate.parameter) == RationalFunction::variable(k)) << ranges;
    }
    for (const Multivariate& p : chart.inequalities) parts.push_back(claim.text_of(p) + " > 0");
    for (const Multivariate& p : chart.equations) parts.push_back(claim.text_of(p) + " == 0");
    EXPECT_EQ(listing(parts), expected) << ranges;
  }
}

TEST(Charts, NeedASplitWhereAConditionHasFactorsOfEitherSign) {
  const auto obstacle = [](const RationalFunction& condition, Signs allowed) {
    Region region;
    region.add({"x"});
    region.add({"y"});
    region.require(condition, allowed);
    const std::optional<Split> split = obstacle_to_chart(region);
    if (!split) return std::string("none");
    EXPECT_THAT(split->parts, ElementsAre(Span{{}, 0, false, true}, Span{0, 0}, Span{0, {}, true, false}));
    return region.text_of(split->quantity);
  };
  EXPECT_EQ(obstacle(x - y, signs::at_least_zero), "none");
  EXPECT_EQ(obstacle(x - 1, signs::not_zero), "x - 1");
  EXPECT_THAT(obstacle(x * y, signs::positive), testing::AnyOf("x", "y"));
  EXPECT_THAT(obstacle(x * y, signs::zero), testing::AnyOf("x", "y"));
}

TEST(Charts, ClosedEndsAreNotNegative) {
  const OpenClaim claim("forall x in [1, 2)\nforall y in (0, 3]\ncheck x >= -y");
  std::vector<std::string> ends;
  for (const Multivariate& end : closed_ends(claim.region)) ends.push_back(claim.text_of(end));
  EXPECT_THAT(ends, testing::UnorderedElementsAre("(x - 1)", "(3 - y)"));
}

// In a system, a parameter's name stands for its coordinate.
TEST(PolynomialSystems, ClearDenominatorsAndPositiveFactors) {
  for (const auto& [text, expected] : Cases{
           {"forall x > 1\nforall p : point\ncheck sqnorm(p) / x <= 1", "(x + 1), -1 <1,1>"},
           {"forall x > 0\nforall p : point\ncheck x^2 * sqnorm(p) <= x^3", "x, -1 <1,1>"},
           {"forall x : real\nforall p : point\ncheck x * sqnorm(p) <= x^3", "x^3, -x <1,1>"},
           {"forall x < 0\nforall p : point\ncheck sqnorm(p) / x <= 1", "x, 1 <1,1>"},
           {"forall x in (0, 1)\nforall p : point\ncheck sqnorm(p) <= x", "x, -(x + 1) <1,1>"},
       }) {
    const OpenClaim claim(text);
    EXPECT_EQ(claim.text_of(claim.system().target), expected) << text;
  }
}

TEST(PolynomialSystems, ListSimpleFactsFirstAndKeepTheirKinds) {
  const OpenClaim claim(
      "forall x > 0\nforall p, q : point\nassume sqnorm(q) <= x\nassume sqnorm(p) == 1 + x\n"
      "assume sqnorm(q - p) > 0\ncheck sqnorm(p) < x");
  const PolynomialSystem system = claim.system();
  EXPECT_TRUE(system.target.is_strict);
  std::vector<std::tuple<int, bool, bool>> facts;
  for (const Form& fact : system.facts) facts.emplace_back(fact.fact, fact.is_equality, fact.is_strict);
  EXPECT_THAT(facts, ElementsAre(std::tuple(2, false, true), std::tuple(1, true, false), std::tuple(0, false, false)));
  EXPECT_EQ(system.forms().size(), 4U);
  EXPECT_EQ(system.using_only({2}).facts.at(0).fact, 0);
  const PolynomialSystem slice = system.at({{0, 5}});
  EXPECT_EQ(claim.text_of(slice.target), "5, -1 <1,1>");
  EXPECT_TRUE(slice.is_positive.empty());
}

TEST(PolynomialSystems, SamplesLieInsideAndAtSeveralScales) {
  const auto samples = [](const std::string& ranges, int count) {
    const OpenClaim claim(ranges + "\ncheck x^2 >= -1");
    return samples_of(claim.system(), chart_of(claim.region), count);
  };
  const std::vector<Sample> plain = samples("forall x > 0", 3);
  ASSERT_EQ(plain.size(), 3U);
  for (int k = 0; k < 3; ++k) {
    const Real size = plain[k].at(0) / std::array{Real(1), Real(10), "1/10"_q}[k];
    EXPECT_TRUE(size >= "2/5"_q && size <= "5/2"_q) << k;
  }
  EXPECT_EQ(samples("forall x > 0", 100).size(), 24U) << "eight numbers at three scales, each once";
  EXPECT_EQ(samples("forall x : real", 30).size(), 30U);
  const std::vector<Sample> in_disc = samples("forall x, y : real\nassume x^2 + y^2 < 1", 5);
  EXPECT_EQ(in_disc.size(), 5U);
  for (const Sample& sample : in_disc) EXPECT_LT(square(sample.at(0)) + square(sample.at(1)), 1);
  EXPECT_EQ(samples("forall x, y > 0\nassume x^2 + y^2 == 1", 1).at(0).size(), 1U);
}

TEST(Scalings, MakeEveryFormHomogeneous) {
  for (const auto& [text, pivots] : std::vector<std::pair<std::string, std::vector<int>>>{
           {descent_step, {0}},
           {"forall x, y > 0\nforall p, q : point\ncheck x^2 * sqnorm(p) <= y * sqnorm(q)", {0, 1}},
           {"forall x > 0\nforall p : point\ncheck sqnorm(p) <= x^3", {0}},
           {"forall x : real\nforall p : point\ncheck sqnorm(p) <= x^2", {}},
           {"forall x > 0\ncheck x <= 1", {}},
       }) {
    const PolynomialSystem system = OpenClaim(text).system();
    std::vector<int> found;
    for (const Scaling& scaling : scalings_of(system)) {
      found.push_back(scaling.pivot);
      for (const int pivot : pivots) EXPECT_EQ(scaling.coordinates.at(pivot), pivot == scaling.pivot ? 1 : 0) << text;
      EXPECT_EQ(scaling.of(Form{}), 0);
      for (const Form* form : system.forms()) {
        for (const auto& [unknown, entry] : form->entries) {
          for (const auto& [monomial, factor] : entry.terms())
            EXPECT_EQ(scaling.of(Form{{{unknown, Multivariate(1, monomial)}}}), scaling.of(*form)) << text;
        }
      }
    }
    EXPECT_EQ(found, pivots) << text;
  }
}

TEST(Ansatzes, HaveABlockForEachParityAndGroupOfLeaves) {
  const std::string points = "\nforall p, q : point\n";
  // Each has the size, the sizes of the blocks of the target (t), the facts (f) and the squares (s), and the multiples.
  for (const auto& [text, expected] : Cases{
           {"forall x > 0\ncheck 3 * x <= 1 + x^2", "4: t1 t1 s2 s2, 0"},
           {"forall x : real\ncheck 3 * x <= 1 + x^2", "4: t1 s2, 0"},
           {"forall x : real\ncheck x <= 1 + x^3", "6: t1 t1 s3, 0"},
           {"forall x > 0\ncheck 3 * x < 1 + x^2", "4: t1 t1 s1 s1 s1 s1 s2 s2, 0"},
           {"forall x > 0" + points + "check 0 <= (1 + x) * sqnorm(p) + sqnorm(q)", "6: t1 t1 s2 s1 s2 s1, 0"},
           {"forall x > 0" + points + "check 0 <= (1 + x) * sqnorm(p) + sqnorm(q + p)", "9: t1 t1 s4 s2, 0"},
           {"forall x > 0" + points + "assume dot(p, q) >= 0\ncheck 0 <= (1 + x) * sqnorm(p) + dot(p, q)",
            "6: t1 t1 f2 f1 s2 s1, 0"},
           {"forall x > 0" + points + "assume dot(p, q) > 0\ncheck 0 <= (1 + x) * sqnorm(p) + dot(p, q)",
            "6: t1 t1 f1 f1 f1 f2 f1 s2 s1, 0"},
           {"forall x > 0" + points + "assume dot(p, q) == 0\ncheck 0 <= (1 + x) * sqnorm(p) + dot(p, q)",
            "6: t1 t1 s2 s1, 3"},
           {"forall x : real\nassume x^4 + x < 1\ncheck x <= 1", "6: t1 t1 t1 s1 s3 t1 s1 s1, 0"},
           {"forall x > 0\ncheck sqrt(x^2 + 1) <= 2 * x",
            "20: t1 t1 t1 t1 t1 t1 t1 t1 t1 t1 t1 t1 s1 s1 s1 s1 s1 s1 s1 s1 s1 s1 s1 s1 s1 s1 s1 s1 s4 s4 s4 s4, 6"},
           {descent_step, "12: t1 t1 f1 f1 s4 s2, 0"},
       }) {
    const PolynomialSystem system = OpenClaim(text).system();
    Ansatz ansatz(system, scalings_of(system), {{0, 1}});
    const ExactProblem problem = ansatz.build();
    std::vector<std::string> blocks;
    for (const Ansatz::Block& block : ansatz.blocks()) {
      const char* kind = block.form == nullptr ? "s" : block.form == &system.target ? "t" : "f";
      blocks.push_back(kind + std::to_string(block.elements.size()));
    }
    EXPECT_EQ(fmt::format("{}: {}, {}", ansatz.size(), listing(blocks, " "), problem.free_variables), expected) << text;
    EXPECT_EQ(problem.equations.size(), ansatz.keys().size() + 1);
    EXPECT_EQ(problem.equations.back().total, 1);
  }
}

TEST(OpenGoals, EveryProposalHoldsInsideAndTheFirstIsThePapers) {
  for (const auto& [text, expected] : Cases{
           {descent_step,
            "1 target = [1] fact 1 [1 / (4 * L)] |L * h grad(f, p), 1 grad(f, p_1)|^2 [h * (2 - L * h) / 2] |1 grad(f, "
            "p)|^2"},
           {"forall x > 0\nforall p, q : point\ncheck 2 * dot(p, q) <= x * sqnorm(p) + sqnorm(q) / x",
            "1 target = [1 / x] |(1 - x) p, 1 q|^2"},
           {"forall x > 1\nforall p : point\nassume sqnorm(p) <= x\ncheck sqnorm(p) / x <= 1",
            "1 target = [1 / x] fact 0"},
           {"forall x > 0\nforall p, q : point\nassume dot(p, q) == 0\ncheck x * dot(p, q) <= sqnorm(q)",
            "1 target = [x] fact 0 [1] |1 p, 1 q|^2"},
           {"forall x > 0\nforall F : strongly_monotone(x)\nforall p, q : point\n"
            "check x^2 * sqnorm(p - q) <= sqnorm(F(p) - F(q))",
            "1 target = [2 * x] fact 0 [1] |-x q, 1 F(q)|^2"},
           {"forall x > 0\nforall p, q : point\nassume dot(p, q) >= 0\ncheck 0 <= dot(p, q) / (1 + sqrt(x))",
            "(sqrt(x) + 1) target = [1] fact 0"},
       }) {
    OpenClaim claim(text);
    const OpenAttempt attempt = claim.attempt();
    ASSERT_FALSE(attempt.identities.empty()) << text;
    EXPECT_EQ(claim.text_of(attempt.identities.front()), expected) << text;
    FormalProgram inside = claim.program;
    inside.region = std::make_shared<Region>(chart_of(claim.region).inside);
    for (const Identity& identity : attempt.identities)
      EXPECT_EQ(check_identity(inside, claim.target, false, identity).flaw, "") << claim.text_of(identity);
    EXPECT_LT(claim.effort.left, 2e9);
  }
}

TEST(OpenGoals, SayWhereTheyFailAndWhichCoordinatesMatter) {
  OpenClaim partly("forall x, y, z > 0\nforall p : point\ncheck z * y * sqnorm(p) <= 3 * z * sqnorm(p)");
  const OpenAttempt attempt = partly.attempt();
  EXPECT_TRUE(attempt.identities.empty());
  EXPECT_TRUE(attempt.has_proved_sample);
  EXPECT_THAT(attempt.coordinates, ElementsAre(1));
  EXPECT_FALSE(attempt.failures.empty());
  for (const Sample& sample : attempt.failures) EXPECT_GT(sample.at(1), 3);
  const OpenAttempt nowhere = OpenClaim("forall x > 0\nforall p : point\ncheck sqnorm(p) <= x").attempt();
  EXPECT_FALSE(nowhere.has_proved_sample);
  EXPECT_EQ(nowhere.failures.size(), 5U);
}

TEST(PlainIdentities, DivideByTheMultiplierAndCompleteTheSquares) {
  const OpenClaim claim(
      "forall x > 0\nforall p, q : point\nassume dot(p, q - p) >= 0\n"
      "check 0 <= x * dot(p, q - p) + sqnorm(2 * p + x * (q - p)) / 3");
  const Multivariate u = Multivariate::variable(0);
  const Identity found{{x}, 2 * u, {{0, 2, u}}, {{"1/6"_q * u, {{1, 4}, {2, 2 * u}}}}};
  EXPECT_EQ(length_of(found), 10U);
  const auto plain = [&](const Identity& given) {
    const std::optional<Identity> identity = plain_identity(claim.program, claim.target, given, claim.region);
    return identity ? claim.text_of(*identity) : "none";
  };
  const std::string expected = "1 target = [x] fact 0 [1/3] |2 p, x q|^2";
  EXPECT_EQ(plain(found), expected);
  EXPECT_EQ(claim.text_of(cleared_identity(found, claim.region).value()), expected);
  EXPECT_EQ(plain({{x}, 1, {{0, u}, {0, 0}}}), expected);
  EXPECT_EQ(plain({{x}, 0, {{0, u}}}), "none");
  EXPECT_EQ(plain({{x}, 1, {{0, -u}}}), "none") << "a negative weight";
  EXPECT_EQ(plain({{x}, 1, {{0, 9 * u}}}), "none") << "what is left is no sum of squares";
}

TEST(PlainIdentities, ClearingGathersLikeTermsAndKeepsAMultiplierThatIsNoBound) {
  const OpenClaim claim("forall x > 1\nforall p : point\nassume sqnorm(p) <= 1\ncheck sqnorm(p) <= x");
  const Multivariate u = Multivariate::variable(0);
  const auto cleared = [&](const Identity& found) {
    return claim.text_of(cleared_identity(found, claim.region).value());
  };
  EXPECT_EQ(cleared({{x}, u * u + 1, {{0, u}, {0, 1}}}), "(x^2 + 1) target = [(x + 1)] fact 0");
  EXPECT_EQ(cleared({{x}, u - 1, {{0, u}}}), "1 target = [x / (x - 1)] fact 0");
  EXPECT_EQ(cleared({{x}, 0, {{0, u}}}), "0 target = [x] fact 0");
  EXPECT_TRUE(cleared_identity({{}, 1, std::vector<Identity::Use>(80, {0, 1})}, claim.region));
  EXPECT_FALSE(cleared_identity({{}, 1, std::vector<Identity::Use>(80, {0, 1}), {{1, {{1, 1}}}}}, claim.region));
}

TEST(LemmaSamples, CarryTheirRoundingErrors) {
  SampleColumn a;
  SampleColumn b;
  a[0] = {-6, 0.5};
  b[0] = {-2, 0.25};
  b[1] = {1, 1};
  const auto is_ball = [](const SampleColumn::Ball& ball, double value, double error) {
    return ball.value == value && ball.error > error && ball.error < error + 1e-13;
  };
  EXPECT_TRUE(is_ball((a + b)[0], -8, 0.75));
  EXPECT_TRUE(is_ball((a * b)[0], 12, 6.5 * 2.25 - 12));
  EXPECT_TRUE(is_ball((a / b)[0], 3, 6.5 / 1.75 - 3));
  EXPECT_TRUE(std::isinf((a / b)[1].error));
}

TEST(LemmaSamples, ReachBothEndsOfARangeAndStayInside) {
  constexpr double far = 1e3;
  for (const auto& [range, low, high] : std::vector<std::tuple<std::string, double, double>>{
           {"in (2, 5)", 2, 5}, {"> 2", 2, far}, {"< -2", -far, -2}, {": real", -far, far}}) {
    const Lemma lemma = OpenClaim("forall x " + range + "\ncheck exp(x) >= x").lemma();
    const auto graph = LemmaSamples(lemma).graph(x, 2 * x);
    ASSERT_EQ(graph.size(), 128U) << range;
    EXPECT_LT(graph.front().first, low + 1e-4) << range;
    EXPECT_GT(graph.back().first, high - 1e-4) << range;
    EXPECT_NEAR(graph[64].first, low == -far ? (high == far ? 0 : -3) : high == far ? 3 : 3.5, 0.1) << range;
    for (const auto& [place, value] : graph) EXPECT_DOUBLE_EQ(value, 2 * place);
  }
}

TEST(LemmaSamples, SeeOnlyClearSignsAndTheTightestEnds) {
  const OpenClaim claim(
      "forall x in (0, 1)\nforall y > x\nassume y > 1/2\nassume y > x^2\nassume y < 3\n"
      "check exp(y) >= x");
  const Lemma lemma = claim.lemma();
  const LemmaSamples samples(lemma);
  EXPECT_FALSE(samples.is_empty());
  EXPECT_EQ(samples.signs(y - x), signs::positive);
  EXPECT_EQ(samples.signs(y - 3), signs::negative);
  EXPECT_EQ(samples.signs(y - 2 * x - 1), signs::not_zero);
  EXPECT_EQ(samples.signs(samples.column(x / 3) * samples.column(3) + samples.column(-x)), Signs{});
  EXPECT_THAT(samples.ends(1).lows, testing::UnorderedElementsAre(x, RationalFunction("1/2"_q)));
  EXPECT_THAT(samples.ends(1).highs, ElementsAre(RationalFunction(3)));
  EXPECT_EQ(samples.place_of_failure(y), "");
  EXPECT_THAT(samples.place_of_failure(x - y), testing::MatchesRegex("x = 0[.0-9]+, y = [.0-9]+"));
  for (const char* never : {"exp(x) < x", "exp(x) == x", "log(1 + x) > x"}) {
    const Lemma empty = OpenClaim(fmt::format("forall x > 0\nassume {}\ncheck exp(x) <= 2", never)).lemma();
    EXPECT_TRUE(LemmaSamples(empty).is_empty()) << never;
  }
}

std::string move_text(const Lemma& lemma, const Move& move) {
  constexpr std::array rules{"signs", "enclosure", "product", "split",    "slope",        "concavity",
                             "logs",  "exps",      "squares", "tangents", "substitution", "contradiction"};
  std::vector<std::string> given;
  for (const RationalFunction& f : move.given) given.push_back(lemma.region->text_of(f));
  return (move.is_sharp ? "sharp " : "") + fmt::format("{} {}", rules.at(static_cast<int>(move.rule)), listing(given)) +
         (move.x < 0 ? "" : " in " + lemma.region->variables()[move.x].name) +
         (move.multiplier == 1 ? "" : " times " + lemma.region->text_of(move.multiplier));
}

// Each is followed by the difficulty that it is thought to leave, and its toll.
TEST(LemmaMoves, AreThoseThatTheSamplesAllow) {
  for (const auto& [text, expected] : Cases{
           {"forall x > 0\ncheck exp(x) <= 2", ""},
           {"forall x > 0\ncheck exp(x) >= 0", ""},
           {"forall x > 0\nassume exp(x) == x\ncheck exp(x) <= 0",
            "contradiction x: 0.0 + 2.00\n"
            "contradiction (x - 1): 0.0 + 2.00\n"
            "contradiction (exp(x) - x): 0.0 + 0.00\n"
            "contradiction (x - exp(x)): 0.0 + 0.00\n"},
           {"forall x : real\ncheck x * (exp(x) - 1) >= 0",
            "sharp split x: 3.0 + 0.22\n"
            "sharp split (exp(x) - 1): 3.0 + 0.72\n"},
           {"forall x > 0\ncheck (exp(x) - 1 - x) * (x - log(x)) >= 0", "product (x - log(x)): 0.0 + -0.50\n"},
           {"forall x : real\ncheck exp(x) >= 1 + x",
            "sharp split (x + 1): 3.1 + 1.50\n"
            "tangents 1, exp(x): 0.1 + 0.30\n"
            "slope (exp(x) - 1) in x: 2.9 + 0.00\n"
            "slope x in x: 2.9 + 0.30\n"
            "split (exp(x) - 1): 3.1 + 2.00\n"
            "split x: 3.1 + 2.50\n"
            "slope x in x times 1 / exp(x): 0.9 + 0.10\n"
            "substitution exp(x) in x: 3.1 + 2.50\n"},
           {"forall x > 1\ncheck log(x) < x - 1",
            "tangents 1, x: 1.1 + 0.50\n"
            "slope (x - 1) in x: 0.0 + 0.00\n"
            "sharp slope (x - 1) in x: 0.0 + 0.00\n"
            "slope x in x: 0.0 + 0.30\n"
            "sharp slope x in x: 0.0 + 0.30\n"
            "substitution log(x) in x: 3.1 + 2.50\n"
            "sharp split (x - 3): 3.1 + 2.00\n"},
           {"forall x > 0\ncheck x * log(x) >= x - 1",
            "tangents x, 1 / x: 1.1 + 0.50\n"
            "slope (x - 1) in x: 2.8 + 0.00\n"
            "slope log(x) in x: 2.8 + 0.30\n"
            "split log(x): 3.1 + 2.00\n"
            "split (x - 1): 3.1 + 2.50\n"
            "slope (x - 1) in x times 1 / x: 1.0 + 0.10\n"
            "substitution log(x) in x: 3.1 + 2.50\n"},
           {"forall x > 0\ncheck x * exp(-x) <= 1/2",
            "logs exp(x) times 2 * exp(x): 1.0 + 0.00\n"
            "tangents 1, exp(x) times 2 * exp(x): 0.0 + 0.30\n"
            "slope (x - 1) in x: 1.0 + 0.00\n"
            "split (x - 1): 3.0 + 2.00\n"
            "slope (exp(x) - 2) in x times 2 * exp(x): 2.9 + 0.10\n"
            "slope (3 * x - 2) in x times 2 * exp(x): 2.9 + 0.40\n"
            "split (exp(x) - 2): 3.0 + 2.00\n"
            "split (3 * x - 2): 3.0 + 2.50\n"
            "substitution exp(x) in x: 3.0 + 2.50\n"},
           {"forall x < -1\ncheck exp(x) <= -1 / x",
            "logs 1 times -x: 1.0 + 0.00\n"
            "tangents exp(x), 1 / exp(x) times -x: 0.0 + 0.30\n"
            "substitution exp(x) in x: 2.0 + 0.00\n"
            "substitution -1 / x in x: 2.0 + 3.00\n"
            "slope -(-x - 1) in x times -x: 0.0 + 0.10\n"
            "slope x in x times -x: 0.0 + 0.40\n"
            "slope (x - 1) in x times -x: 0.0 + 0.70\n"
            "slope -(-x - 1) in x times -x / exp(x): 0.0 + 0.10\n"
            "slope x in x times -x / exp(x): 0.0 + 0.40\n"
            "slope (x - 1) in x times -x / exp(x): 0.0 + 0.70\n"
            "split (x + 3): 3.0 + 2.00\n"},
           {"forall x in [0, 1]\ncheck exp(x) <= 1 + 2 * x",
            "logs (2 * x + 1): 1.1 + 0.00\n"
            "tangents exp(x) * (2 * x + 1), 1 / exp(x): 0.1 + 0.30\n"
            "split (exp(x) - 2): 3.1 + 2.00\n"
            "concavity 0, 1 in x: 2.8 + 0.00\n"
            "split (2 * x - 1): 3.1 + 2.00\n"
            "concavity 0, 1 in x times 1 / exp(x): 1.0 + 0.00\n"
            "substitution exp(x) in x: 3.1 + 2.50\n"},
           {"forall x > 0\ncheck log(x) <= sqrt(x)",
            "sharp split log(x): 4.9 + 1.50\n"
            "squares sqrt(x): 3.5 + 0.50\n"
            "tangents 1, x: 2.9 + 0.50\n"
            "slope (x - 4) in x: 3.0 + 0.00\n"
            "split (x - 4): 4.9 + 2.50\n"
            "substitution sqrt(x) in x: 2.9 + 0.00\n"
            "substitution log(x) in x: 4.9 + 2.50\n"
            "split (x - 1): 4.9 + 2.00\n"},
           {"forall x > 0\ncheck 2 * log(x + 1) >= log(x) + log(x + 2)",
            "exps (2 * log(x + 1) - log(x) - log(x + 2)) / 2 times 1/2: 1.0 + 0.00\n"
            "exps (2 * log(x + 1) - log(x) - log(x + 2)): 1.0 + 0.00\n"
            "tangents 2, 1 / (x + 1): 5.0 + 0.50\n"
            "tangents 1, x * (x + 2): 5.0 + 0.50\n"
            "tangents 2, 1 / (x + 1), 1, x * (x + 2): 3.0 + 0.50\n"
            "substitution 1 / x in x: 6.0 + 0.50\n"
            "substitution log(x + 1) in x: 7.0 + 2.50\n"
            "substitution log(x + 2) in x: 7.0 + 2.50\n"
            "substitution log(x) in x: 7.0 + 2.50\n"
            "split (x - 1): 7.0 + 2.00\n"},
           {"forall x, y : real\ncheck exp(x) + exp(y) >= 2 * exp((x + y) / 2)",
            "sharp split (exp(1/2 * y) - exp(1/2 * x)): 6.7 + 1.40\n"},
           {"forall x, y > 0\ncheck x * log(x / y) >= x - y",
            "tangents x, y / x: 4.0 + 0.50\n"
            "slope (y - x) in x: 5.6 + 0.00\n"
            "slope (log(y) - log(x)) in x: 5.6 + 0.30\n"
            "split (log(y) - log(x)): 6.0 + 2.00\n"
            "slope (y - x) in x times 1 / x: 1.8 + 0.10\n"
            "split (y - x): 6.0 + 2.00\n"
            "substitution log(x) in x: 6.0 + 2.50\n"
            "split (x - 1): 6.0 + 4.00\n"
            "slope (y - x) in y: 1.8 + 0.00\n"
            "substitution log(y) in y: 6.0 + 2.50\n"
            "split (y - 1): 6.0 + 4.00\n"},
           {"forall x in [0, 1]\nforall y : real\ncheck exp(x * y) <= 1 - x + x * exp(y)",
            "sharp split (x * exp(y) + 1 - x): 5.9 + 1.50\n"
            "tangents exp(x * y) * (1 - x), 1 / exp(x * y), x * exp(x * y), exp(y) / exp(x * y): 2.9 + 0.30\n"
            "split (exp(y) - y * exp(x * y) - 1): 5.9 + 2.00\n"
            "concavity 0, 1 in x: 3.7 + 0.00\n"
            "split (x * y * exp(y) + y + 1 - exp(y) - x * y): 5.9 + 2.00\n"
            "split y: 5.9 + 2.50\n"
            "split (x * y * exp(y) + y + 2 - 2 * exp(y) - x * y): 5.9 + 2.50\n"
            "substitution exp(x * y) in x: 5.9 + 2.50\n"
            "substitution x * y in x: 4.9 + 1.00\n"
            "sharp split y: 5.9 + 2.00\n"
            "split (2 * x - 1): 5.9 + 4.00\n"
            "slope y in y: 5.7 + 0.00\n"
            "slope x * y in y: 5.7 + 0.30\n"
            "split (exp(y) - exp(x * y)): 5.9 + 2.00\n"
            "slope (exp(y) - 1) in y times 1 / exp(x * y): 4.0 + 0.10\n"
            "slope y in y times 1 / exp(x * y): 4.0 + 0.40\n"
            "slope x * y in y times 1 / exp(x * y): 4.0 + 0.70\n"
            "split (exp(y) - 1): 5.9 + 2.00\n"
            "slope (exp(x * y) - 1) in y times 1 / exp(y): 3.9 + 0.10\n"
            "slope y in y times 1 / exp(y): 3.9 + 0.40\n"
            "slope x * y in y times 1 / exp(y): 3.9 + 0.70\n"
            "split (exp(x * y) - 1): 5.9 + 2.00\n"
            "substitution exp(x * y) in y: 5.9 + 2.50\n"
            "substitution x * y in y: 4.9 + 1.00\n"
            "sharp split x: 5.9 + 2.00\n"
            "substitution exp(y) in y: 5.9 + 2.50\n"
            "sharp split -(1 - x): 5.9 + 3.00\n"},
       }) {
    const OpenClaim claim(text);
    const Lemma lemma = claim.lemma();
    std::string moves;
    for (const auto& [move, left, toll] : proposals_for(lemma, LemmaSamples(lemma)))
      moves += fmt::format("{}: {:.1f} + {:.2f}\n", move_text(lemma, move), left, toll);
    EXPECT_EQ(moves, expected) << text;
  }
}

TEST(LemmaMoves, AnEnclosureNeedsAFewBoundedParametersAndSlack) {
  for (const auto& [text, expected] : Cases{
           {"check exp(1) <= 3", "enclosure "},
           {"forall x in [1, 2]\ncheck exp(x) <= 9", "enclosure 1, 2"},
           {"forall x in [1, 2]\nforall y in [0, x]\ncheck exp(x) + y <= 20", "enclosure 1, 2, 0, 2"},
           {"forall x, y, z in [1, 2]\ncheck exp(x) + y + z <= 20", "enclosure 1, 2, 1, 2, 1, 2"},
           {"forall x, y, z, w in [1, 2]\ncheck exp(x) + y + z + w <= 20", "none"},
           {"forall x < 2\ncheck exp(x) <= 9", "none"},
           {"forall x in [0, 1]\ncheck exp(x) >= 1 + x", "none"},
       }) {
    const Lemma lemma = OpenClaim(text).lemma();
    const std::optional<Move> move = enclosure_for(lemma, LemmaSamples(lemma));
    EXPECT_EQ(move ? move_text(lemma, *move) : "none", expected) << text;
  }
}

TEST(LemmaMoves, ASplitSetsApartValuesWhereAPremiseHolds) {
  const Lemma lemma = OpenClaim("forall y, x > 0\ncheck exp(x * y) >= x").lemma();
  const auto split = [&](const std::string& premise) {
    const std::optional<sdp::Proposal> found = split_for(lemma, OpenClaim(premise).lemma());
    return found ? move_text(lemma, found->move) : "none";
  };
  EXPECT_EQ(split("forall x > 0\ncheck exp(x) >= 2.6"), "split (x - 1)");
  EXPECT_EQ(split("forall x > 0\ncheck exp(x) <= 2.8"), "split (x - 1)");
  EXPECT_EQ(split("forall x > 0\ncheck exp(x) >= 1"), "none");
  EXPECT_EQ(split("forall z > 0\ncheck exp(z) >= 2"), "none");
  EXPECT_EQ(split("forall x, y > 0\ncheck exp(x) >= y"), "none");
}

TEST(LemmaSearch, TangentBoundsComeInTwoFamilies) {
  const OpenClaim claim("forall x > 0\ncheck exp(x) + exp(1) >= log(x)");
  std::vector<std::string> bounds;
  for (const std::vector<Multivariate>& family : tangent_bounds(claim.program)) {
    for (const Multivariate& bound : family) bounds.push_back(claim.region.text_of(bound));
  }
  EXPECT_EQ(listing(bounds), "x * exp(x) + 1 - exp(x), x * log(x) + 1 - x, exp(x) - x - 1, x - log(x) - 1");
}

TEST(LemmaSearch, SaysWhatKindOfGoalItMet) {
  const auto attempt = [](const std::string& text, double work = 2e9) {
    OpenClaim claim(text, work);
    return prove_by_calculus(claim.program, claim.program.goals.back(), {}, claim.effort);
  };
  const std::string tangent = "forall x : real\ncheck exp(x) >= 1 + x";
  EXPECT_EQ(attempt(tangent).proof.value().identity.multiplier, 1);
  EXPECT_EQ(attempt("forall x > 0\nassume exp(x) <= x\ncheck x <= 1").proof.value().identity.multiplier, 0);
  const LemmaAttempt tired = attempt(tangent, 1);
  EXPECT_FALSE(tired.proof || tired.seems_false);
  EXPECT_EQ(tired.obstacle,
            "no argument by calculus was found for line 2: check exp(x) >= 1 + x; it may fail narrowly, or try a "
            "bounded range with a little slack, or fix a parameter with --set");
  const LemmaAttempt wrong = attempt("forall x in 1..inf\ncheck exp(x) <= 1 + x");
  EXPECT_TRUE(wrong.seems_false);
  EXPECT_THAT(wrong.obstacle,
              testing::MatchesRegex("line 2: .* seems to fail at x = [.0-9]+, with integers taken as reals"));
  for (const char* text : {"forall x > 0\ncheck x <= 1", "forall x > 0\ncheck x <= exp(1)"}) {
    const LemmaAttempt none = attempt(text);
    EXPECT_TRUE(!none.proof && none.obstacle.empty()) << text;
  }
}

}  // namespace open_parts_test
}  // namespace saddlecheck::test
