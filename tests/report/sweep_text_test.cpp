// What `rate`, `threshold` and `worst-case` print, from figures that are fixed here.
#include <gmock/gmock.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "saddlecheck/language/claim_file.hpp"
#include "saddlecheck/report/rate.hpp"
#include "saddlecheck/report/threshold.hpp"
#include "saddlecheck/report/worst_case.hpp"

namespace saddlecheck {
namespace sweep_text_test {

using testing::HasSubstr;

std::string compact(const std::string& json) {
  nlohmann::ordered_json document = nlohmann::ordered_json::parse(json);
  document.erase("version");
  return document.dump();
}

Subject any_subject() {
  return {std::make_shared<ClaimFile>(Source{"a.claim", "check 0 <= 1\n"}), {"the statement"}, {}, {{"the options"}}};
}

std::vector<std::string> titles_of_plots(const std::string& page) {
  const std::string mark = R"(role="img" aria-label=")";
  std::vector<std::string> titles;
  for (std::size_t at = page.find(mark); at != std::string::npos; at = page.find(mark, at)) {
    at += mark.size();
    titles.push_back(page.substr(at, page.find('"', at) - at));
  }
  return titles;
}

// The bound is 1/N at N = 1, 2, ..., and the worst cases are these shares of it.
Rate rate_with(const std::vector<Real>& ratios, Standing standing, bool is_settled = true) {
  Rate rate{.check = "the check", .instance = {}, .points = {}, .standing = standing};
  for (const Real& ratio : ratios) {
    const Real at = static_cast<int>(rate.points.size()) + 1;
    rate.points.push_back({at, 1 / at, ratio, is_settled ? std::optional(ratio) : std::nullopt});
  }
  return rate;
}

std::string findings(const Rate& rate) {
  const std::string text = render_rate("N", rate);
  return text.substr(text.rfind("\n\n") + 2);
}

Rate mixed_rate() {
  Rate rate = rate_with({Real(1) / 3, Real(2) / 3, 0}, Standing::loose);
  rate.points[1].upper.reset();
  rate.points[1].is_refuted = true;
  rate.points[2] = {.at = Real(10) / 3, .problem = "no case\nand why"};
  rate.points.push_back({.at = 4, .bound = Real(2) / 3});
  rate.instance = {{"L", "1"}, {"x", std::string(61, '7')}};
  rate.worst_fit = {false, 0, -1, 0.5, 0.25};
  rate.bound_fit = {true, 0, 0, 0, 0};
  rate.conjecture = "1/(3N)";
  return rate;
}

TEST(RateText, HasATableAndItsFindings) {
  EXPECT_EQ(render_rate("N", mixed_rate()), R"(the check

                   N  worst case    bound    ratio     from
                   1     0.33333        1  0.33333      sdp
                   2     0.33333      0.5  0.66667   search
  3.3333333333333333           -        -        -  no case
                   4           -  0.66667        -        -

The bound seems loose by a constant: worst case found / bound stays between 0.3333 and 0.6667. It is false at N = 2.
The worst case found has order -1, as 1 * (N + 0.5)^-1, but only within about 25%.
The bound has factor 1, as 1 * 1^N.
Conjecture: the worst case is 1/(3N).
Where the worst case comes from search, the true one may be larger.
The bound is taken at L = 1, x = 777777777777777777777777777777777777777777777777777777777777....
)");
}

TEST(RateText, RoundsBoundsOutwardsInJson) {
  EXPECT_EQ(compact(rate_json("N", mixed_rate())),
            R"({"over":"N","check":"the check","points":[{"at":"1","worst":"0.333333333333",)"
            R"("bound":"1","lower":"0.333333333333","upper":"0.333333333334","refuted":false,)"
            R"("reason":null},{"at":"2","worst":"0.333333333333","bound":"0.5",)"
            R"("lower":"0.666666666666","upper":null,"refuted":true,"reason":null},)"
            R"({"at":"3.3333333333333333","worst":null,"bound":null,"lower":null,"upper":null,)"
            R"("refuted":false,"reason":"no case\nand why"},{"at":"4","worst":null,)"
            R"("bound":"0.666666666667","lower":null,"upper":null,"refuted":false,)"
            R"("reason":null}],"order":-1.0,"factor":null,"constant":1.0,"shift":0.5,)"
            R"("fit_error":0.25,"bound_fit":{"order":null,"factor":1.0,"constant":1.0,)"
            R"("shift":null,"fit_error":0.0},"assessment":"loose by a constant",)"
            R"x("conjecture":"1/(3N)"})x");
  EXPECT_THAT(compact(rate_json("N", rate_with({}, Standing::unknown))),
              HasSubstr(R"("order":null,"factor":null,"constant":null,"shift":null,"fit_error":null,"bound_fit")"));
}

TEST(RateText, SaysOnlyWhatSeemsSoUnlessTheWorstCasesAreSettled) {
  const std::string caveat = "Where the worst case comes from search, the true one may be larger.\n";
  const Real third = Real(1) / 3;
  const std::vector<std::pair<Rate, std::string>> rates{
      {rate_with({1}, Standing::unknown), "No law is fitted to fewer than four positive worst cases.\n"},
      {rate_with({1}, Standing::tight), "The bound is tight: at every value the worst case is within 1% of it.\n"},
      {rate_with({1}, Standing::tight, false),
       "The bound is tight: at every value an instance comes within 1% of it.\n" + caveat},
      {rate_with({2 * third, 0, third}, Standing::loose),
       "The bound is loose by a constant: worst case / bound stays between 0.3333 and 0.6667.\n"},
      {rate_with({2, 3}, Standing::too_small, false),
       "The bound seems too small by a constant: worst case found / bound stays between 2 and 3.\n" + caveat},
      {rate_with({third, 2 * third}, Standing::wrong_order),
       "The bound seems to be of the wrong order: worst case / bound grows from 0.333 to 0.667.\n"},
      {rate_with({2, 1}, Standing::wrong_order),
       "The bound seems to be of the wrong order: worst case / bound falls from 2 to 1.\n"},
      {rate_with({2000 * third, 1}, Standing::far_too_small),
       "The bound is far too small: worst case / bound reaches 666 and may have no end, so no law is fitted.\n"}};
  for (const auto& [rate, text] : rates) EXPECT_EQ(findings(rate), text);
}

TEST(RateText, WritesEachKindOfLaw) {
  const double log_third = -std::log(3);
  for (const auto& [fit, law] : std::vector<std::pair<RateFit, std::string>>{
           {{true, log_third, log_third, 0, 0}, "factor 0.333333, as 0.3333 * 0.333333^N."},
           {{false, log_third, 0, 1, 0}, "order 0, as 0.3333."},
           {{false, 0, -2.0 / 3, 9e-5, 0.05}, "order -0.667, as 1 * N^-0.667."},
           {{false, 0, 1, 1e-4, 0}, "order 1, as 1 * (N + 0.0001)^1."},
           {{false, 0, 1, -1.0 / 3, 0.06}, "order 1, as 1 * (N - 0.333)^1, but only within about 6%."}}) {
    Rate rate = rate_with({1}, Standing::tight);
    rate.worst_fit = fit;
    EXPECT_THAT(findings(rate), HasSubstr("\nThe worst case has " + law + "\n"));
  }
}

TEST(RateText, PlotsOnTheAxesThatMakeItsLawStraight) {
  const auto titles = [](const Rate& rate) { return titles_of_plots(rate_html("N", rate, any_subject())); };
  const std::string log_log = "Worst case and bound, log-log";
  const std::string semi_log = "Worst case and bound, semi-log";
  const std::string share = "How much of the bound is used";
  Rate rate = rate_with({1, 1}, Standing::tight);
  EXPECT_EQ(titles(rate), (std::vector{log_log, share}));
  rate.worst_fit = {true, 0, -1, 0, 0};
  EXPECT_EQ(titles(rate), (std::vector{log_log, semi_log, share}));
  rate.worst_fit.reset();
  rate.points.front().at = 0;
  EXPECT_EQ(titles(rate), (std::vector{semi_log, share}));
  const std::string page = rate_html("N", rate, any_subject());
  EXPECT_TRUE(page.find(">value (log scale)<") != std::string::npos);
  EXPECT_TRUE(page.find(">N (log scale)<") == std::string::npos);
}

// Each axis has a margin of a twentieth, so the ends of the data are at 91.5 and 522.5 across, and 335.7 and 50.3 up.
TEST(RateText, PlotsTheBoundTheFitAndTheRatio) {
  Rate rate = rate_with({1, Real(1) / 2}, Standing::wrong_order);
  rate.worst_fit = {false, 0, -2, 0, 0};
  const std::string page = rate_html("N", rate, any_subject());
  for (const std::string part :
       {"<h1>Rate in N: a.claim</h1>", "<li>the options</li><li>The bound seems", ">N (log scale)<",
        ">value (log scale)<", ">fit: order -2<", "<h3>Claim file</h3>", "A worst case from sdp is",
        R"(d="M91.5 50.3L522.5 193.0" fill="none" stroke="#cc3a2f")", R"(d="M91.5 50.3L91.5 50.3L)",
        R"(L522.5 335.7" fill="none" stroke="#7d8794")", R"(<circle cx="522.5" cy="335.7" r="3.6")",
        R"(d="M91.5 335.7L522.5 335.7" fill="none" stroke="#d5dae1")",
        R"(d="M91.5 50.3L522.5 50.3" fill="none" stroke="#cc3a2f")",
        R"(d="M91.5 50.3L522.5 193.0" fill="none" stroke="#1f63c6")"}) {
    EXPECT_TRUE(page.find(part) != std::string::npos) << part;
  }
}

Thresholds thresholds_with(const std::vector<Verdict>& verdicts, std::vector<std::size_t> changes) {
  Thresholds found{{}, std::move(changes)};
  for (const Verdict verdict : verdicts)
    found.probes.push_back({static_cast<int>(found.probes.size()), {{}, verdict, "why\nat length"}});
  return found;
}

TEST(ThresholdText, NamesEachStretchByItsWeakestVerdict) {
  using enum Verdict;
  Thresholds found = thresholds_with({proved, held, proved, refuted, undecided, undecided}, {2, 3});
  found.probes[3].result.certificate_path = "c.json";
  EXPECT_EQ(render_thresholds("c", found), R"(For 0 <= c <= 2 it is held at all 3 values tried.
The verdict changes between c = 2 (proved) and 3 (refuted).
At c = 3 it is refuted.
The verdict changes between c = 3 (refuted) and 4 (undecided).
For 4 <= c <= 5 it is undecided at both values tried: why.
  saved  c.json (c = 3)
)");
  EXPECT_EQ(render_thresholds("c", thresholds_with({undecided}, {})), R"(At c = 0 it is undecided: why.
No change was found. One may lie between the values tried.
)");
}

TEST(ThresholdText, WarnsWhereAnEndOfABracketHasOnlyHeld) {
  using enum Verdict;
  for (const std::vector<Verdict>& ends : {std::vector{held, refuted}, {refuted, held}})
    EXPECT_THAT(render_thresholds("c", thresholds_with(ends, {0})), HasSubstr("Where it only held, it may yet be"));
}

TEST(ThresholdText, RoundsBracketsOutwards) {
  Thresholds found = thresholds_with({Verdict::proved, Verdict::refuted}, {0});
  found.probes[0].at = Real(2) / 3;
  found.probes[1].at = Real(4) / 3;
  found.probes[1].result.certificate_path = "c.json";
  EXPECT_EQ(compact(thresholds_json("c", found)),
            R"({"over":"c","changes":[{"from":"0.666666666666666666666666666666",)"
            R"("to":"1.33333333333333333333333333334","below":"proved","above":"refuted"}],)"
            R"("points":[{"at":"0.666666666666666666666666666667","verdict":"proved",)"
            R"("reason":"why\nat length","certificate":null},)"
            R"({"at":"1.33333333333333333333333333333","verdict":"refuted",)"
            R"("reason":"why\nat length","certificate":"c.json"}]})");
  EXPECT_THAT(render_thresholds("c", found), HasSubstr("66 (proved) and 1.33333333333333333333333333334 (refuted)"));
}

TEST(ThresholdText, PlotsEachVerdictAtItsHeight) {
  using enum Verdict;
  const std::string page =
      thresholds_html("c", thresholds_with({proved, held, undecided, refuted}, {1, 2}), any_subject());
  for (const std::string part :
       {"<h1>Thresholds in c: a.claim</h1>", "<tr><td>2</td><td>undecided</td><td></td></tr>",
        R"(d="M235.2 335.7L235.2 50.3")", R"(cx="91.5" cy="50.3" r="3.6" fill="#1d8a4e")",
        R"(cx="235.2" cy="50.3" r="3.6" fill="#1f63c6")", R"(cx="378.8" cy="193.0" r="3.6" fill="#d9800f")",
        R"(cx="522.5" cy="335.7" r="3.6" fill="#cc3a2f")"}) {
    EXPECT_TRUE(page.find(part) != std::string::npos) << part;
  }
}

TEST(WorstCaseText, RoundsBoundsOutwards) {
  const Real third = Real(1) / 3;
  WorstCase found{2 * third, 4 * third, true};
  found.worst = {Datum().set("x", third), {{"x", "1/3"}}, "the check", 2 * third, 1, Stage::search};
  found.reason = "why";
  found.certificate_path = "b.json";
  EXPECT_EQ(render_worst_case({"a"}, found), R"(the largest left / right of a
  lower  0.6666666666    reached by the instance below, found by search
  upper  1.333333334    proved, but relaxed: the inequalities of its classes are only necessary
  gap    why
  check  the check
  with   x = 1/3
  left   0.6666666667
  right  1
  saved  b.json
)");
  EXPECT_EQ(compact(worst_case_json({"a"}, found)),
            R"({"id":"a","lower":"0.6666666666","upper":"1.333333334","relaxed":true,)"
            R"("reason":"why","worst":{"check":"the check","left":"2/3","right":"1",)"
            R"("found_by":"search","instance":{"x":"1/3"}},"certificate":"b.json"})");
}

TEST(WorstCaseText, SaysWhichBoundsAreMissing) {
  EXPECT_EQ(render_worst_case({"a"}, {.reason = "why"}), R"(the largest left / right of a
  lower  none: no instance was certified
  upper  none: why
)");
  EXPECT_EQ(render_worst_case({"a"}, {.upper = 1}), R"(the largest left / right of a
  lower  none: no instance was certified
  upper  1    proved
)");
  EXPECT_EQ(compact(worst_case_json({"a"}, {})),
            R"({"id":"a","lower":null,"upper":null,"relaxed":false,"reason":null,"worst":null,"certificate":null})");
}

}  // namespace sweep_text_test
}  // namespace saddlecheck
