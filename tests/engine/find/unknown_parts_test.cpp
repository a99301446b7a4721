// The parts of the search for unknowns, each against its own contract.
#include "saddlecheck/engine/find/bisection.hpp"
#include "saddlecheck/engine/find/cycles.hpp"
#include "saddlecheck/engine/find/finding.hpp"
#include "saddlecheck/engine/find/linear_search.hpp"
#include "saddlecheck/engine/find/local_model.hpp"
#include "saddlecheck/engine/find/simplex_search.hpp"
#include "saddlecheck/engine/find/step_search.hpp"
#include "saddlecheck/sdp/solution_set.hpp"
#include "tests/engine/prove/claim_job.hpp"

namespace saddlecheck::test {
namespace unknown_parts_test {

using testing::ElementsAre;
using Cases = std::vector<std::pair<std::string, std::string>>;

struct SketchJob {
  explicit SketchJob(const std::string& text, double work = 2e9)
      : sketch({"test.claim", text}, {}), trials(job, work) {}
  Formulation formulation() const { return {sketch, Choice(sketch.ranges().size()), trials}; }

  Sketch sketch;
  RunOptions options;
  Job job{sketch, options, Deadline(options), unmeasured};
  Trials trials;
};

std::string numbers_text(const Choice& numbers) {
  std::vector<std::string> texts;
  for (const std::optional<Real>& number : numbers) texts.push_back(number ? to_string(*number) : "-");
  return listing(texts, " ");
}

// The numbers that are tested on the way to a border.
std::string tests_of(const Span& range, const Real& least, const std::optional<Real>& guess = {}) {
  Choice tested;
  const Bisection bisection(range, 0.01, [&](const Real& x) { return tested.emplace_back(x) >= least; });
  const std::optional<Border> border = bisection.search(guess);
  return numbers_text(tested) + (!border ? ": none" : ": " + numbers_text(Choice{border->fails, border->passes}));
}

TEST(Bisection, TriesASpreadOnceAndStaysInItsRange) {
  const Real never = "1e9"_q;
  EXPECT_EQ(tests_of({}, never), "1 0 16 -16 1/16 -1/16 1000 -1000 1/1000 -1/1000 1000000 -1000000: none");
  EXPECT_EQ(tests_of({2, 4}, never), "4 1999/500 3 1001/500 33/16 63/16 2001/1000 3999/1000: none");
  EXPECT_EQ(tests_of({5, {}}, never), "21 81/16 1005 5001/1000 1000005: none");
  EXPECT_EQ(tests_of({2, 4}, 0), "4 2: - 2");
  EXPECT_EQ(tests_of({0, 4}, 3), "4 0 2 3 5/2 11/4 23/8 44/15 80/27 143/48: 143/48 3");
  EXPECT_EQ(tests_of({}, -20), "1 0 -4 -20 -84 -48 -33 -26 -23 -43/2 -62/3 -61/3 -121/6: -121/6 -20");
  EXPECT_EQ(tests_of({0, 4}, 3, 3), "202/67 392/131: 392/131 202/67");
  EXPECT_EQ(tests_of({2, 4, true}, 0, 4), "4 3 5/2 9/4 17/8 31/15 55/27 97/48 173/86: 2 173/86");
}

TEST(Bisection, ClosesInOnZeroByItsExponentAndGivesUpFarOut) {
  EXPECT_THAT(tests_of({0, 1, true}, 0), testing::StartsWith("1 1/2 1/4 1/8 1/15 1/120 1/960 "));
  EXPECT_THAT(tests_of({-1, 0}, 0), testing::StartsWith("0 -1/8 -1/15 -1/120 -1/960 "));
  const Border endless = Bisection({}, 0.01, [](const Real&) { return true; }).search().value();
  EXPECT_FALSE(endless.fails);
  EXPECT_TRUE(endless.passes < "-1e11"_q && endless.passes >= "-1e12"_q);
}

TEST(Bisection, OffersAStrikingNumberAndThenEverShorterOnes) {
  const auto offers = [](const Border& border, const Span& range = {}) {
    const std::vector<Real> numbers = Bisection(range, 1e-4, {}).short_numbers_at(border);
    return numbers_text({numbers.begin(), numbers.end()});
  };
  EXPECT_EQ(offers({"0.33334"_q, "0.33332"_q}), "1/3 1667/5000 167/500 17/50 16667/50000");
  EXPECT_EQ(offers({"0.66943"_q, "0.66941"_q}), "81/121 1339/2000 67/100 17/25 66943/100000");
  EXPECT_EQ(offers({"-1.41421"_q, "-1.4143"_q}), "-707/500 -141/100 -7/5 -141421/100000");
  EXPECT_EQ(offers({"1.41422"_q, "1.4142"_q}, {0, "1.42"_q, false, true}), "14143/10000 283/200 70711/50000");
  EXPECT_EQ(offers({2}, {2, 2}), "2");
}

TEST(Spans, HaveOpenAndClosedEndsAndAPlainestNumber) {
  const Span range{1, 2, true, false};
  EXPECT_TRUE(is_in(2, range) && !is_in(1, range) && !is_in(3, range));
  EXPECT_TRUE(negated(range) == (Span{-2, -1, false, true}));
  EXPECT_TRUE(is_in(-2, negated(range)) && !is_in(-1, negated(range)));
  EXPECT_EQ(numbers_text(Choice{plainest_in({-1, 5}), plainest_in(range), plainest_in({0, {}, true}),
                                plainest_in({{}, -3}), plainest_in({3, {}}), plainest_in({1, 201})}),
            "0 3/2 1 -4 4 3");
}

TEST(Sketches, WriteThemselvesOutWithSomeUnknownsChosen) {
  const Sketch sketch({"test.claim",
                       "n = 2\nfind a, b >= n\nfind h : vector(n, 0, 1)\nfind H : matrix(n, 3, -1, 1)\n"
                       "forall x : point\nV = any_quadratic(x, a + 1)\ncheck 2 * any_quadratic(V) <= b\nmaximize b\n"},
                      Datum().set("a", 5));
  ASSERT_EQ(sketch.ranges().size(), 12U);
  EXPECT_EQ(sketch.objective()->unknown, 0);
  EXPECT_EQ(sketch.objective()->sign, -1);
  EXPECT_EQ(sketch.declared().at(1).length, std::pair(std::string("n"), Real(2)));
  EXPECT_FALSE(sketch.is_coefficient(0) || sketch.is_coefficient(8));
  EXPECT_TRUE(sketch.is_coefficient(9));
  EXPECT_EQ(sketch.info().statement, "line 7: check 2 * any_quadratic(V) <= b");
  EXPECT_TRUE(sketch.info().expected_true);

  Choice choice{3, "1/2"_q, "1/3"_q, 1, 2, 3, 4, 5, 6, 0, -2, 1};
  EXPECT_EQ(to_string(sketch.values_of(choice)), "{b: 3, h: [1/2, 1/3], H: [[1, 2, 3], [4, 5, 6]]}");
  EXPECT_EQ(sketch.text_with(choice),
            "n = 2\n"
            "a = 5; b = 3\n"
            "h = [0.5, 1/3]\n"
            "H = [[1, 2, 3], [4, 5, 6]]\n"
            "forall x : point\n"
            "V = -2 * (a + 1)\n"
            "check 2 * (V) <= b\n"
            "\n");
  choice[0] = choice[2] = choice[11] = std::nullopt;
  EXPECT_EQ(sketch.text_with(choice, true),
            "forall unknown_0 in (2, inf); forall unknown_2 in (0, 1); forall unknown_11 in (-inf, inf); n = 2\n"
            "a = 5; b = unknown_0\n"
            "h = [0.5, unknown_2]\n"
            "H = [[1, 2, 3], [4, 5, 6]]\n"
            "forall x : point\n"
            "V = 0 * sqnorm(x) - 2 * (a + 1)\n"
            "check 2 * (unknown_11 * V) <= b\n"
            "\n");
  EXPECT_THAT(sketch.lines_with(choice), ElementsAre("h = [0.5, 0]", "H = [[1, 2, 3], [4, 5, 6]]"));
}

TEST(Sketches, RangesAreExactAndLieWithinThoseWritten) {
  const auto range = [](const std::string& lines) { return SketchJob(lines + "\ncheck c <= 1").sketch.ranges().at(0); };
  EXPECT_FALSE(range("find c : real").low || range("find c : real").high);
  EXPECT_TRUE(range("find c in (-inf, 2]") == (Span{{}, 2, true, false}));
  EXPECT_TRUE(range("a = 2\ndef twice(v) = a * v\nforall x > 0\nfind c in [a, twice(3))") == (Span{2, 6, false, true}));
  const Span irrational = range("find c in [sqrt(2), sqrt(3)]");
  EXPECT_TRUE(square(*irrational.low) > 2 && square(*irrational.high) < 3);
}

TEST(Sketches, AQuadraticIsBracketedUnlessItIsAWholeRightSide) {
  for (const auto& [line, expected] : Cases{{"V = any_quadratic(a, (b))", "V = 2 * a + 2 * b"},
                                            {"V = any_quadratic(a, b) / 3", "V = (2 * a + 2 * b) / 3"},
                                            {"V = -any_quadratic(a, b)", "V = -(2 * a + 2 * b)"}}) {
    const std::string start = "forall a, b > 0\n";
    EXPECT_EQ(SketchJob(start + line + "\ncheck V <= 1").sketch.text_with({2, 2}), start + expected + "\ncheck V <= 1");
  }
}

const std::string on_reals = "\nforall x : real\ncheck ";
const std::string gradient_rate =
    "forall f : smooth_strongly_convex(1/10, 1)\nforall x : point\nxs = minimizer(f)\n"
    "check sqnorm(x - h * grad(f, x) - xs) <= rho * sqnorm(x - xs)\n";

TEST(Formulations, FindFewUnknownsThatMakeTheRestLinear) {
  for (const auto& [text, expected] : Cases{
           {"find a, b" + on_reals + "a * x <= b + x^2", ""},
           {"find a, b" + on_reals + "a * x <= b^2 + x^2", "1 steps"},
           {"find a, b" + on_reals + "x <= a * b + x^2", "0 steps"},
           {"find a, b" + on_reals + "x <= a * b + x^2\nminimize b", "1"},
           {"find a, b, c" + on_reals + "a * c * x <= b * c + x^2\nminimize b", "2 steps"},
           {"find h, rho\n" + gradient_rate + "minimize rho", "0 steps"},
       }) {
    const Formulation formulation = SketchJob(text).formulation();
    EXPECT_EQ(listing(formulation.nonlinear) + (formulation.has_steps() ? " steps" : ""), expected) << text;
  }
}

TEST(Formulations, NumberTheUnknownsThatAreLeft) {
  const SketchJob claim("find a, b\nfind c, d in [1, 2]\nforall x > 0\ncheck a * x <= b + c + x^2\nmaximize c");
  const Choice chosen{1, {}, {}, {}};
  const Formulation formulation(claim.sketch, chosen, claim.trials);
  EXPECT_THAT(formulation.open, ElementsAre(1, 2, 3));
  EXPECT_EQ(formulation.objective->unknown, 1);
  EXPECT_TRUE(formulation.ranges.at(1) == (Span{1, 2}));
  EXPECT_TRUE(formulation.has_parameters());
  EXPECT_TRUE(formulation.problem.uses(1) && !formulation.problem.uses(2));
  EXPECT_EQ(numbers_text(formulation.merged(chosen, {5, {}, 7})), "1 5 - 7");
  EXPECT_FALSE(Formulation(claim.sketch, {{}, {}, 1, {}}, claim.trials).objective);
  EXPECT_FALSE(SketchJob("find h, rho\n" + gradient_rate).formulation().has_parameters());

  sdp::OpenProblem problem = formulation.problem;
  sdp::WorkMeter meter(1e9, {});
  const auto allows = [&](const Choice& choice) { return sdp::seems_feasible(problem.at(choice), meter); };
  EXPECT_TRUE(allows({{}, "3/2"_q, {}}));
  EXPECT_FALSE(allows({{}, 3, {}}) || allows({{}, 0, {}}) || allows({-2, {}, {}}));
  problem.forget_ranges({0, 1}, formulation.ranges);
  EXPECT_TRUE(allows({{}, 3, {}}) && allows({{}, 0, {}}));
  EXPECT_FALSE(allows({{}, {}, 3}));
}

TEST(Formulations, SayWhyAClaimIsNoPolynomialInItsUnknowns) {
  for (const auto& [text, expected] : Cases{
           {"find c > 0\nforall x in [0, c]\ncheck x <= 1",
            "an unknown bounds a parameter, or stands under a root or in an 'if'"},
           {"find c > 0" + on_reals + "x <= sqrt(c) + x^2", "an unknown stands under a root"},
           {"find c\nforall x : point\ncheck x[1] <= c",
            "line 3: it needs a vector, matrix or sequence to index that is known in advance"},
       }) {
    std::string reason;
    try {
      SketchJob(text).formulation();
    } catch (const OutOfReach& error) {
      reason = error.what();
    }
    EXPECT_EQ(reason, expected) << text;
  }
}

// A potential must fall as it stands, once denominators in t are cleared, or by the base of its power.
TEST(Requirements, GiveAnInvariantTheWeightOfAPotential) {
  for (const auto& [step, invariant, check, good, bad] : std::vector<std::array<std::string, 5>>{
           {"s + 2 * P", "s <= (1 + c * t)", "s <= (1 + 3 * N)", "5/2", "3/2"},
           {"s + 2 * P", "s <= (1 + c * t)", "s <= (1 + 3 * N)", "5/2", "4"},
           {"s + 2 * P", "s == (1 + c * t)", "s <= (1 + 3 * N)", "2", "5/2"},
           {"s * t / (t + 1)", "s <= c / (t + 1)", "s <= 2 / (N + 1)", "3/2", "1/2"},
           {"s / 2", "s <= c * 0.5^t", "s <= 2 * 0.5^N", "3/2", "1/2"},
       }) {
    const SketchJob claim(
        fmt::format("find c\nforall N in 1..inf\nforall p : point\nP = sqnorm(p)\ns = P\n"
                    "for t in 1..N\ns = {}\ninvariant {} * P\nend\ncheck {} * P",
                    step, invariant, check));
    const Formulation formulation = claim.formulation();
    sdp::WorkMeter meter(1e9, {});
    EXPECT_TRUE(sdp::seems_feasible(formulation.problem.at({parse_real(good)}), meter)) << invariant;
    EXPECT_FALSE(sdp::seems_feasible(formulation.problem.at({parse_real(bad)}), meter)) << invariant;
  }
}

// The choices that a linear search offers, up to so many.
std::string offers_for(const std::string& text, std::size_t most = 1, const std::vector<int>& optional = {}) {
  const SketchJob claim(text);
  const Formulation formulation = claim.formulation();
  std::vector<std::string> offers;
  const auto accept = [&](const Choice& choice) {
    offers.push_back(numbers_text(choice));
    return offers.size() == most;
  };
  const bool is_taken = search_linear({formulation, claim.trials, optional, accept});
  EXPECT_EQ(is_taken, offers.size() == most);
  return listing(offers);
}

TEST(LinearSearch, OffersShortValuesThatMeetTheRequirements) {
  const std::string square = on_reals + "2 * x <= c + x^2";
  EXPECT_EQ(offers_for("find c\nfind unused > 3" + square + "\nminimize c"), "1 4");
  EXPECT_EQ(offers_for("find c in [0, 7]" + square + "\nmaximize c"), "7");
  EXPECT_EQ(offers_for("find c < 0.9" + square), "");
  EXPECT_EQ(offers_for("find c < 0.9" + square + "\nminimize c"), "");
  EXPECT_EQ(offers_for("find c in [1.225, 1.235]" + square), "123/100");
  EXPECT_EQ(offers_for("find c, d in (1.225, 1.235)\ncheck 3 * d == 2 * c + 1.23" + square), "123/100 123/100");
  EXPECT_EQ(offers_for("find c" + on_reals + "x + 1 <= c * (1 + x^2)\nminimize c", 3),
            "15089/12500, 1509/1250, 151/125");
  EXPECT_EQ(offers_for("find a, b, c\ncheck a + b + c == 3", 1, {1, 0, 2}), "0 3 0");
}

TEST(LinearSearch, RaisesTheDegreeWhereAWeightNeedsIt) {
  const std::string text =
      "find c\nforall h in (0, 1)\nforall p, q : point\nassume dot(p, q) >= 0\nassume sqnorm(p) <= h * sqnorm(q)\n"
      "check sqnorm(p) <= c * sqnorm(q) + dot(p, q)\nminimize c";
  EXPECT_EQ(offers_for(text), "1");
}

TEST(LocalModels, EvaluateAStepAndImproveIt) {
  const SketchJob claim("find h in (0, 1.9]\nfind rho\n" + gradient_rate + "minimize rho");
  const Formulation formulation = claim.formulation();
  sdp::OpenProblem problem = formulation.problem;
  problem.forget_ranges({0}, formulation.ranges);
  const sdp::LocalModel model(problem, {0}, formulation.ranges, formulation.objective, {1, {}});
  const sdp::LocalPoint start = model.evaluate({1, 0}, 1e-8);
  EXPECT_NEAR(start.unknowns[1], 0.81, 1e-6);
  EXPECT_NEAR(start.slack, 0, 1e-6);
  EXPECT_EQ(model.evaluate({5, 0}, 1e-8).unknowns[0], 1.9);
  EXPECT_DOUBLE_EQ(model.evaluate({-5, 0}, 1e-8).unknowns[0], 1.9e-6);

  const sdp::LocalPoint next = model.improve(start, 0.2, 1, 1e-6);
  EXPECT_NEAR(next.unknowns[0], 1.1, 1e-4) << "one round goes to the edge of the trust region";
  EXPECT_NEAR(next.unknowns[1], 0.89 * 0.89, 1e-4);
  EXPECT_DOUBLE_EQ(next.radius, 0.85);
  EXPECT_EQ(model.improve(next, 0.2, 1, 1e-6).radius, 1);
  const sdp::LocalPoint best = model.improve(start, 1, 40, 1e-6);
  EXPECT_NEAR(best.unknowns[0], 20.0 / 11, 1e-4);
  EXPECT_NEAR(best.unknowns[1], 81.0 / 121, 1e-4);
  EXPECT_EQ(best.radius, 0);
}

TEST(LocalModels, PriceTheSlackOfStepsThatHaveNoProof) {
  const SketchJob claim("find h\nrho = 0.7\n" + gradient_rate);
  const Formulation formulation = claim.formulation();
  const sdp::LocalModel model(formulation.problem, {0}, formulation.ranges, {}, {1});
  const sdp::LocalPoint start = model.evaluate({1}, 1e-8);
  EXPECT_GT(start.slack, 1e-3);
  EXPECT_EQ(start.merit, start.slack);
  const sdp::LocalPoint end = model.improve(start, 1, 40, 1e-6);
  EXPECT_LT(end.slack, 1e-6);
  EXPECT_NEAR(end.unknowns[0], 1.735, 0.103);
}

TEST(StepSearch, FindsShortStepsAtAnyScale) {
  for (const auto& [text, expected] : Cases{
           {"find h, c" + on_reals + "(h - 1.25)^2 + 1 <= c + x^2\nminimize c", "5/4 -"},
           {"find h, c" + on_reals + "(h / 200 - 1)^2 + 1 <= c + x^2\nminimize c", "200 -"},
           {"find h, c" + on_reals + "(500 * h - 1)^2 + 1 <= c + x^2\nminimize c", "1/500 -"},
           {"find h, c" + on_reals + "c <= 1 + x^2 - (h - 3)^2\nmaximize c", "3 -"},
           {"find h in [0, 0.37]\nfind c" + on_reals + "(h - 1)^2 <= c + x^2\nminimize c", "37/100 -"},
           {"N = 3\nfind h : vector(N, 0, 9)\nfind c" + on_reals +
                "sum([(h[k] - k)^2 for k in 1..N]) + 1 <= c + x^2\nminimize c",
            "1 2 3 -"},
           {"find H : matrix(2, 2, -9, 9)\nfind c" + on_reals +
                "sqnorm(H[1] - [1, 2]) + sqnorm(H[2] - [0, 3]) + 1 <= c + x^2\nminimize c",
            "1 2 0 3 -"},
       }) {
    const SketchJob claim(text);
    const std::vector<Choice> choices = search_steps(claim.sketch, claim.formulation(), claim.trials);
    ASSERT_FALSE(choices.empty()) << text;
    EXPECT_EQ(numbers_text(choices[0]), expected) << text;
  }
}

TEST(SimplexSearch, ReturnsOnlyBetterSteps) {
  for (const char* rest : {"(h - 2)^2 + 1 <= c * a + x^2\nminimize c", "c * a <= x^2 + 5 - (h - 2)^2\nmaximize c"}) {
    const SketchJob claim("find h in [0, 3]\nfind c, a\ncheck a == 1" + on_reals + rest);
    const Formulation formulation = claim.formulation();
    EXPECT_EQ(numbers_text(tune_by_simplex(formulation, claim.trials, {1, {}, {}}, 1).value()), "2 - -") << rest;
    EXPECT_FALSE(tune_by_simplex(formulation, claim.trials, {2, {}, {}}, 1)) << rest;
  }
}

TEST(Cycles, TheMethodIsReadOffTheTwoCallsOfAPotential) {
  const auto cycle = [](const std::string& lines) {
    const SketchJob claim(
        "find rho in [0, 0.9]\nminimize rho\nforall x : point\nk = 2\ndef V(a) = any_quadratic(a)\n"
        "check V(x) >= sqnorm(x)\n" +
        lines);
    Result result{claim.sketch.info()};
    look_for_cycle(claim.sketch, claim.trials, result);
    return result.evidence ? result.evidence->certificate.source.value() : "none";
  };
  const std::string found = cycle("y = k * x\nz = x - y\ncheck V(z) <= rho * V(x)");
  EXPECT_EQ(found,
            "forall x : point\n"
            "k = 2\n"
            "\n"
            "first_x = x\n"
            "moved = 0\n"
            "for pass in 1..2\n"
            "  y = k * x\n"
            "  z = x - y\n"
            "  x = z\n"
            "  moved = moved + sqnorm(x - first_x)\n"
            "end\n"
            "assume x == first_x\n"
            "check moved <= 0\n");
  EXPECT_EQ(cycle("y = k * x\nz = x - y\ncheck rho * V(x) >= V(z)"), found);
  EXPECT_EQ(cycle("check V(-x) <= rho * V(2 * x)"), "none");
  EXPECT_EQ(cycle("def W(a) = any_quadratic(a)\ncheck V(-x) <= rho * W(x)"), "none");
  EXPECT_EQ(cycle("assume sqnorm(x) <= 1\ncheck V(-x) <= rho * V(x)"), "none");
}

}  // namespace unknown_parts_test
}  // namespace saddlecheck::test
