#include "saddlecheck/engine/prove/open_goal.hpp"

#include <numeric>

#include "saddlecheck/engine/prove/ansatz.hpp"
#include "saddlecheck/engine/prove/plain_identity.hpp"
#include "saddlecheck/engine/prove/tiers.hpp"
#include "saddlecheck/number/precision.hpp"
#include "saddlecheck/support/minimal_subset.hpp"

namespace saddlecheck::sdp {
namespace {

constexpr int samples_wanted = 5;
constexpr int most_extra_degree = 4;
constexpr std::size_t many_facts = 40;
// Each step of an adaptive method brings new ones. With more, merely writing the problem down takes gigabytes.
constexpr std::size_t most_coordinates = 32;
constexpr double most_equations = 6000;

using Places = std::vector<int>;

class OpenGoal {
 public:
  OpenGoal(const FormalProgram& program, const FormalNumber& target, bool is_strict, const Chart& chart, Effort& effort)
      : program_(program),
        target_(target),
        chart_(chart),
        effort_(effort),
        system_(system_of(program, target, is_strict, chart)) {}

  OpenAttempt run() && {
    const std::vector<Scaling> scalings = scalings_of(system_);
    for (const auto& [x, is_positive] : system_.is_positive) {
      const auto is_in = [x = x](const Form* form) { return form->degree_in(x) > 0; };
      if (std::ranges::count(scalings, x, &Scaling::pivot) == 0 && std::ranges::any_of(system_.forms(), is_in))
        attempt_.coordinates.push_back(x);
    }
    Places usable;
    for (const Sample& sample : samples_of(system_, chart_, samples_wanted)) {
      PolynomialSystem slice = system_.at(sample);
      Ansatz ansatz(slice, {}, {});
      const ExactOutcome outcome = solve(ansatz);
      if (outcome.seems_infeasible && slice.is_positive.empty()) attempt_.failures.push_back(sample);
      if (!outcome.solution) continue;
      // Where every coordinate is an irrational number, the sample fixes nothing, and this is the proof itself.
      if (sample.empty() && !system_.equations.empty()) {
        attempt_.has_proved_sample = true;
        propose(ansatz.identity_from(*outcome.solution, chart_));
        return std::move(attempt_);
      }
      usable = joined(usable, ansatz.places_used(*outcome.solution));
      slices_.push_back(std::move(slice));
    }
    attempt_.has_proved_sample = !slices_.empty();
    if (!attempt_.failures.empty()) return std::move(attempt_);
    Places all(system_.facts.size());
    std::iota(all.begin(), all.end(), 0);
    std::vector<Places> choices{all};
    if (!slices_.empty()) choices = {sifted(usable), usable, all};
    search(choices);
    return std::move(attempt_);
  }

 private:
  ExactOutcome solve(Ansatz& ansatz) {
    const ExactProblem problem = ansatz.build();
    const std::int64_t before = real_work();
    ExactOutcome outcome = solve_exactly(problem, effort_.left / 2, [&] { return effort_.is_spent(); });
    effort_.left -= outcome.work - static_cast<double>(real_work() - before);
    return outcome;
  }

  bool suffices(const Places& places, const PolynomialSystem& slice) {
    const PolynomialSystem part = slice.using_only(places);
    Ansatz ansatz(part, {}, {});
    return !effort_.is_spent() && solve(ansatz).solution.has_value();
  }

  bool suffices(const Places& places) {
    return std::ranges::all_of(slices_, [&](const PolynomialSystem& slice) { return suffices(places, slice); });
  }

  Places fewest(const Places& places) {
    return minimal_subset(places, [&](const Places& some) { return suffices(some); });
  }

  // Many facts have many vectors, and an identity grows with the square of their number. So those with the fewest
  // entries are preferred. They are also costly to test, so a slice joins in only once the choice has failed on it.
  Places sifted(Places places) {
    if (places.size() <= many_facts) return fewest(places);
    std::ranges::stable_sort(places, {}, [&](int place) { return system_.facts[place].entries.size(); });
    const std::vector<PolynomialSystem> all = std::exchange(slices_, {});
    const auto failure_of = [&](const Places& chosen) {
      return std::ranges::find_if(all, [&](const PolynomialSystem& slice) { return !suffices(chosen, slice); });
    };
    Places chosen;
    for (auto next = all.begin(); next != all.end() && slices_.size() < all.size(); next = failure_of(chosen)) {
      slices_.insert(slices_.begin(), *next);
      chosen = fewest(places);
    }
    for (const int fact : Places(chosen)) {
      Places rival = without(fact, chosen, places);
      if (rival.size() < chosen.size() && failure_of(rival) == all.end()) chosen = std::move(rival);
    }
    return chosen;
  }

  // The choice with other candidates in the place of one fact, if any will do. One law may do the work of several
  // simpler ones, and at a lower degree.
  Places without(int fact, const Places& chosen, Places candidates) {
    Places kept = chosen;
    std::erase(candidates, fact);
    if (std::erase(kept, fact) == 0 || !suffices(candidates)) return chosen;
    const auto suffices_beside = [&](const Places& more) { return suffices(joined(more, kept)); };
    return fewest(joined(minimal_subset(candidates, suffices_beside), kept));
  }

  // Each choice of facts at each degree, the smallest problem first.
  void search(std::vector<Places> choices) {
    choices.erase(std::unique(choices.begin(), choices.end()), choices.end());
    std::vector<PolynomialSystem> systems;
    systems.reserve(choices.size());
    std::vector<std::pair<double, std::unique_ptr<Ansatz>>> queue;
    for (const Places& places : choices) {
      const PolynomialSystem& system = systems.emplace_back(system_.using_only(places));
      const std::vector<Scaling> scalings = scalings_of(system);
      for (int extra = 0; extra <= most_extra_degree; ++extra) {
        Degrees degrees;
        for (const auto& entry : system.is_positive) degrees[entry.first] = extra;
        auto ansatz = std::make_unique<Ansatz>(system, scalings, degrees);
        const double cost = ansatz->size() * static_cast<double>(systems.size());
        if (extra > 0 && cost == queue.back().first) break;
        queue.emplace_back(cost, std::move(ansatz));
      }
    }
    std::ranges::stable_sort(queue, {}, [](const auto& entry) { return entry.first; });
    for (const auto& [cost, ansatz] : queue) {
      if (effort_.is_spent() || ansatz->size() > most_equations) continue;
      if (const ExactOutcome outcome = solve(*ansatz); outcome.solution)
        return propose(ansatz->identity_from(*outcome.solution, chart_));
    }
  }

  void propose(Identity found) {
    std::vector<Identity>& identities = attempt_.identities;
    std::optional<Identity> plain = plain_identity(program_, target_, found, *program_.region);
    if (!plain) plain = plain_identity(program_, target_, found, chart_.inside);
    if (plain) identities.push_back(*std::move(plain));
    if (std::optional<Identity> cleared = cleared_identity(found, chart_.inside))
      identities.push_back(*std::move(cleared));
    std::ranges::stable_sort(identities, {}, length_of);
    identities.push_back(std::move(found));
  }

  const FormalProgram& program_;
  const FormalNumber& target_;
  const Chart& chart_;
  Effort& effort_;
  PolynomialSystem system_;
  std::vector<PolynomialSystem> slices_;  // the system at the samples where it was solved
  OpenAttempt attempt_;
};

// A higher tier is tried only where the lower ones fail at some sample.
OpenAttempt prove_in_tiers(const FormalProgram& program, const FormalNumber& target, bool is_strict, const Chart& chart,
                           Effort& effort) {
  for (const LowerTier& tier : lower_tiers(program)) {
    OpenAttempt attempt = OpenGoal(tier.program, target, is_strict, chart, effort).run();
    for (Identity& identity : attempt.identities) identity = tier.lifted(std::move(identity));
    if (!attempt.identities.empty() || (attempt.failures.empty() && attempt.has_proved_sample)) return attempt;
  }
  return OpenGoal(program, target, is_strict, chart, effort).run();
}

}  // namespace

OpenAttempt prove_open_goal(const FormalProgram& program, const FormalNumber& target, bool is_strict,
                            const Chart& chart, Effort& effort) {
  const std::int64_t before = real_work();
  OpenAttempt attempt;
  if (std::optional<Identity> plain = plain_identity(program, target, {}, *program.region);
      plain && check_identity(program, target, is_strict, *plain).derivation) {
    attempt.identities.push_back(*std::move(plain));
  } else if (chart.coordinates.size() <= most_coordinates) {
    attempt = prove_in_tiers(program, target, is_strict, chart, effort);
  }
  effort.left -= static_cast<double>(real_work() - before);
  return attempt;
}

}  // namespace saddlecheck::sdp
