// In this program no method ever moves, so every rate in the catalogue must be refuted. A rate that survives asks
// nothing of its method, as when its runs are too short.
//
// No list of rates is kept, because a new one could be left off it. Every inequality counts as a rate if its entry runs
// a method, draws a number of rounds T, or has "rate" or "regret" in its id. The list is of those that are no rates.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "properties/catalogue.hpp"
#include "saddlecheck/engine/run/runner.hpp"
#include "saddlecheck/engine/sample/sample.hpp"
#include "saddlecheck/generate/random.hpp"
#include "tests/planted/still.hpp"

namespace saddlecheck::test {
namespace {

// As "ID CHECK".
const std::set<std::string> no_rates{
    // They hold for any plays.
    "matrix.mw-best-response gap",
    "matrix.mw-best-response row-guarantee",
    "protocol.gap gap",
    "protocol.gap non-negative",
    "protocol.gap pointwise",
    "regret.omd-plus movement",
    "fenchel.key-lemma error",
    "fenchel.key-lemma regrets",
    "fenchel.frank-wolfe.rate error",
    "fenchel.frank-wolfe.uniform.rate error",
    // They limit how far a method goes, or which way.
    "pl2.altgda.path-length x-path",
    "pl2.altgda.path-length y-path",
    "neural.path-length x-path",
    "neural.path-length y-path",
    "neural.convergence x-ball",
    "neural.convergence y-ball",
    "neural.sufficient-width certified",
    "app.domain-invariant x-ball",
    "app.domain-invariant y-ball",
    "cycle.altgda.energy away",
    "cycle.altgda.energy bounded",
    "cycle.mwu.drift outwards",
    "bilinear.simultaneous bounded",
    "bilinear.alternating.no-momentum lower",
    "bilinear.alternating.no-momentum upper",
    "eg.last-iterate monotone",
    // They say that a method is slow, or fails.
    "cycle.shapley exploitable",
    "cycle.shapley growth",
    "shape.lower-bound floor",
    "shape.lower-bound tuned-momentum",
    "shape.ellipse optimal",
    "soa.adversary randomised",
    "agnostic.minimax lower",
    // They are about a game, a matrix or a class, or about one step with no memory.
    "regret.best-response regret",
    "app.ensemble saddle",
    "app.transformations saddle",
    "app.domain-invariant saddle",
    "local.spectral-radius linear",
    "local.momentum.negative-helps derivative",
    "performative.stable-vs-optimal distance",
    "performative.stable-vs-optimal optimal",
    "agnostic.experts count",
    "agnostic.experts covered",
    "agnostic.minimax probability",
    "agnostic.real-valued rademacher",
};

// These bound a closed form. The check beside each shows that it is the method's own, and must break instead.
const std::map<std::string, std::string> tied_to_the_method_by{
    {"bilinear.alternating.rate rate", "radius"},
    {"shape.extragradient-momentum radius", "iterates"},
    {"shape.extragradient-momentum bilinear-rate", "iterates"},
    {"agnostic.experts closed-form", "experts"},
    {"agnostic.minimax upper", "attained"},
};

std::set<std::string> inequalities_of(const Claim& claim) {
  std::set<std::string> names;
  const auto note = [&](const Scores& scores) {
    for (const Score& score : scores) {
      if (score.is_inequality) names.emplace(score.check);
    }
  };
  const bool is_exact = claim.info().exact_only;
  for (int i = 0; i < (is_exact ? 32 : 256); ++i) {
    RandomChoices choices(1, 128 + 5 * i);
    note(is_exact ? judge(claim, {}, choices).findings.scores : estimate(claim, {}, choices).scores);
  }
  for (const Instance& example : claim.examples()) note(estimate(claim, {}, example).scores);
  return names;
}

bool may_state_a_rate(const Claim& claim) {
  const std::string& id = claim.info().id;
  if (!claim.info().expected_true || catalogue().is_measurement(id)) return false;
  has_held_a_method = false;
  const Names names = survey(claim);
  return has_held_a_method || std::ranges::count(names.draws, "T") > 0 || id.find("rate") != std::string::npos ||
         id.find("regret") != std::string::npos;
}

bool is_broken(const Claim& claim, const std::string& check, const Datum& fixed = {}) {
  RunOptions options{.overrides = {.fixed = fixed, .check = check}};
  options.stages = {Stage::sample, Stage::search, Stage::example};
  options.shrinks = false;
  const Result result = check_claim(claim, options);
  if (result.verdict == Verdict::refuted) return true;
  fmt::print("\"{} {}\" is {} for a method that never moves\n", claim.info().id, check, to_string(result.verdict));
  return false;
}

int count_faults() {
  int faults = 0;
  int rates = 0;
  std::set<std::string> unused = no_rates;
  for (const auto& claim : catalogue().claims()) {
    if (!may_state_a_rate(*claim)) continue;
    for (const std::string& check : inequalities_of(*claim)) {
      const std::string name = claim->info().id + " " + check;
      if (unused.erase(name) > 0) continue;
      ++rates;
      faults +=
          is_broken(*claim, tied_to_the_method_by.contains(name) ? tied_to_the_method_by.at(name) : check) ? 0 : 1;
    }
  }
  // A strongly monotone field breaks these at once. Only a long run does so for a bilinear game.
  for (const char* id : {"og.unified", "og.last-iterate"})
    faults += is_broken(*catalogue().find(id), "rate", Datum().set("re", 0).set("c", 0)) ? 0 : 1;
  for (const std::string& name : unused) fmt::print("\"{}\" is listed, but is no inequality of a method\n", name);
  fmt::print("{} rates, of which {} survive\n", rates, faults);
  return faults + static_cast<int>(unused.size());
}

}  // namespace
}  // namespace saddlecheck::test

int main() { return saddlecheck::test::count_faults() == 0 ? 0 : 1; }
